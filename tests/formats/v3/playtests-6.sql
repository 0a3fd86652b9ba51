PRAGMA application_id = 1886285857;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE earlier_revisions (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            play_key TEXT NOT NULL,
            cells TEXT NOT NULL,
            PRIMARY KEY (record, revision)
        );
CREATE TABLE records (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            saved TEXT NOT NULL,
            game TEXT NOT NULL,
            title_en TEXT NOT NULL,
            title_ja TEXT NOT NULL,
            draft_en TEXT NOT NULL,
            draft_ja TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            variant TEXT,
            rulings TEXT NOT NULL,
            note TEXT NOT NULL,
            winner INTEGER,
            tableau TEXT NOT NULL,
            id TEXT NOT NULL, shared TEXT NOT NULL DEFAULT '[]', role_kind_en TEXT NOT NULL DEFAULT '', role_kind_ja TEXT NOT NULL DEFAULT '', deleted TEXT, revision INTEGER NOT NULL DEFAULT 1, revision_id TEXT NOT NULL DEFAULT '', unverified INTEGER NOT NULL DEFAULT 0, play_key TEXT NOT NULL DEFAULT '', draft_number INTEGER NOT NULL DEFAULT 0, titles TEXT NOT NULL DEFAULT '{}',
            UNIQUE (date, id)
        );
INSERT INTO "records" VALUES(1,'2026-06-04','2026-12-31T22:36:53+00:00','den','den','den','','','8b89a47e3d88c65701fdf941d5b07bf5f580201e1ba67b4cc3d5af85c9c652b3',NULL,'{}','',0,'{"version": 1, "game": "den", "players": [{"name": "Aki", "cards": ["knw4jv"]}, {"name": "Ben", "cards": ["w9nj49"]}]}','88579aba5b608b4ff5f3eefeb7dc2371','[]','','',NULL,1,'ffcd42e2da90f76e85d10f666889b80d',0,'0408266dbd531cce2ebebe7fccaa3a52b865cefe9bb1a6e157e4390974e29661',1,'{"knw4jv": "Wolf", "w9nj49": "Fox"}');
CREATE TABLE seats (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            role TEXT NOT NULL,
            role_en TEXT NOT NULL,
            role_ja TEXT NOT NULL,
            score INTEGER NOT NULL,
            claimed INTEGER,
            PRIMARY KEY (record, seat)
        );
INSERT INTO "seats" VALUES(1,0,'Aki','','','',7,NULL);
INSERT INTO "seats" VALUES(1,1,'Ben','','','',5,NULL);
CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        , saved INTEGER NOT NULL DEFAULT 0, reopened INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sittings" VALUES('7fcee2887055','2026-12-31','["sotsugyo", null, [["Aki", "math"], ["Ben", "science"], ["Chie", "social"]], {}, true, 2, "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", true]',NULL,0,0);
CREATE TABLE taps (
            number INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
            id TEXT NOT NULL,
            tap TEXT NOT NULL,
            UNIQUE (sitting, id)
        );
CREATE UNIQUE INDEX records_by_id ON records (id);
CREATE INDEX records_by_play ON records (play_key);
CREATE INDEX earlier_revisions_by_play ON earlier_revisions (play_key);
CREATE INDEX sittings_by_record ON sittings (record);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',1);
COMMIT;
