-- A table's record book stands apart from its log. A table that is stored already gets its facts
-- when it is next opened, from its log, which stays as it is.

-- The versions of people, results and settlements that the entry of this version added.
CREATE TABLE facts (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version BIGINT NOT NULL,
    facts TEXT NOT NULL,
    PRIMARY KEY (code, version)
);

-- The turns of each result, under a hash of their text.
CREATE TABLE turns (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    hash TEXT NOT NULL,
    turns TEXT NOT NULL,
    PRIMARY KEY (code, hash)
);

-- Set before an entry deletes the table, and never cleared. Only the log says whether it is deleted.
ALTER TABLE tables ADD COLUMN was_deleted BOOLEAN NOT NULL DEFAULT FALSE;

-- The key of the links that only read the table. It is made when a page first offers one.
ALTER TABLE tables ADD COLUMN reading_key TEXT;
CREATE UNIQUE INDEX reading_keys ON tables (reading_key) WHERE reading_key IS NOT NULL;

-- A server of an older release may still be running. What it stored would be missing from the record
-- book, so it may store nothing. Each server names the schema that it knows when it connects.
CREATE FUNCTION refuse_older_server() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('dicecup.schema', true) IS DISTINCT FROM (SELECT max(version) FROM _sqlx_migrations)::text THEN
        RAISE 'a newer dicecup has upgraded this database; upgrade this server too';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER refuse_older BEFORE INSERT ON entries FOR EACH STATEMENT EXECUTE FUNCTION refuse_older_server();
