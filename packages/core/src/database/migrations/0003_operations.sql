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
