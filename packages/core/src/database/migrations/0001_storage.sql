ALTER TABLE "rate_counters" SET UNLOGGED;--> statement-breakpoint
-- lz4 compresses mail several times faster than the default, but a server may be built without it.
DO $$ BEGIN
	ALTER TABLE "content_chunks" ALTER COLUMN "raw" SET COMPRESSION lz4, ALTER COLUMN "body" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;
