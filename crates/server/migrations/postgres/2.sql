-- From here on an entry may hold a patch in place of the whole room. The first release would misread it, and knows by
-- this migration to refuse the database. Entries that are stored already stay as they are, and are upgraded as they load.
SELECT 1;
