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
