CREATE TABLE tables (
    code TEXT PRIMARY KEY
);

-- Each table's log. Rows are only ever added, or deleted with their table.
CREATE TABLE entries (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version BIGINT NOT NULL,
    -- Set where the entry starts a round (0 opens the table): a table loads from its last such entry.
    round BIGINT,
    at BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (code, version)
);

CREATE INDEX rounds ON entries (code, round, version) WHERE round IS NOT NULL;

-- Other servers hear of a change when it commits.
CREATE FUNCTION announce_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('dicecup', NEW.code || ' ' || NEW.version);
    RETURN NULL;
END $$;

CREATE FUNCTION announce_deletion() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('dicecup', OLD.code);
    RETURN NULL;
END $$;

CREATE TRIGGER announce AFTER INSERT ON entries FOR EACH ROW EXECUTE FUNCTION announce_entry();
CREATE TRIGGER announce AFTER DELETE ON tables FOR EACH ROW EXECUTE FUNCTION announce_deletion();
