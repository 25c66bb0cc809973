CREATE TABLE "import_state" (
	"id" integer PRIMARY KEY NOT NULL,
	"mail_until" timestamp with time zone NOT NULL,
	"round" integer NOT NULL,
	"tasks" json
);
--> statement-breakpoint
CREATE TABLE "imported_items" (
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"value" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "imported_items_kind_name_pk" PRIMARY KEY("kind","name")
);
--> statement-breakpoint
CREATE TABLE "given_codes" (
	"identity_id" bigint NOT NULL,
	"caller_key" text NOT NULL,
	"sender" text NOT NULL,
	"proven" boolean NOT NULL,
	"position" bigint NOT NULL,
	CONSTRAINT "given_codes_identity_id_caller_key_sender_proven_pk" PRIMARY KEY("identity_id","caller_key","sender","proven")
);
--> statement-breakpoint
CREATE TABLE "records" (
	"name" text PRIMARY KEY NOT NULL,
	"value" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sends" ALTER COLUMN "message_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "task_events" ADD COLUMN "reminder_key" text;--> statement-breakpoint
ALTER TABLE "webhooks" ADD COLUMN "imported_secrets" json;