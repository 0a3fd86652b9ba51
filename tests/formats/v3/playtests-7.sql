PRAGMA application_id = 1886285857;
PRAGMA user_version = 7;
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
            id TEXT NOT NULL, shared TEXT NOT NULL DEFAULT '[]', role_kind_en TEXT NOT NULL DEFAULT '', role_kind_ja TEXT NOT NULL DEFAULT '', deleted TEXT, revision INTEGER NOT NULL DEFAULT 1, revision_id TEXT NOT NULL DEFAULT '', unverified INTEGER NOT NULL DEFAULT 0, play_key TEXT NOT NULL DEFAULT '', draft_number INTEGER NOT NULL DEFAULT 0, titles TEXT NOT NULL DEFAULT '{}', ending TEXT NOT NULL DEFAULT '{}', feedback TEXT NOT NULL DEFAULT '[]',
            UNIQUE (date, id)
        );
INSERT INTO "records" VALUES(1,'2026-12-30','2027-01-01T05:13:19+00:00','fireworks','Fireworks','花火','','','16a80c92f98d6503d00fccdbf4e132af726694ccd435d4201e5dc5556f788030',NULL,'{}','',NULL,'{"version": 1, "game": "fireworks", "players": [{"name": "Ida", "hand": ["rocket"]}, {"name": "Jon", "hand": ["spark", "spark"]}]}','sent-2593af045c5c967331d3d5ea84483e6b','[0, 1]','','',NULL,1,'sent-1-c915de1fbebbb3b6',0,'27f210959a4a5043714c88b93a63b9767ac802b79abc205504fb36f23aac7ada',1,'{}','{"teams": [{"name": ["", ""], "seats": [0, 1]}], "outcome": "won", "grade": ["Bright", "Bright"]}','[{"minutes": 25, "rating": 4, "comments": "\u697d\u3057\u304b\u3063\u305f\nAgain!", "confusing": ["spark"], "too_strong": ["rocket"], "answers": {"again": "yes"}, "source": "", "revision": 0, "names": {"cards": {"spark": ["Spark", "Spark"], "rocket": ["Rocket", "Rocket"]}, "questions": {"again": ["Play again?", "\u307e\u305f\u904a\u3073\u307e\u3059\u304b"]}, "picked": {"again": ["Yes", "\u306f\u3044"]}}}]');
INSERT INTO "records" VALUES(2,'2026-12-31','2027-01-01T05:13:21+00:00','fireworks','Fireworks','花火','','','16a80c92f98d6503d00fccdbf4e132af726694ccd435d4201e5dc5556f788030',NULL,'{}','',NULL,'{"version": 1, "game": "fireworks", "players": [{"name": "Ida", "hand": ["spark"]}, {"name": "Jon", "hand": ["spark"]}]}','915668e6de6b8b36898765620eb49ab1','[]','','',NULL,1,'61764a1944d51cea3cfe93dda0c113f7',0,'f3cc1bda7f4cf15a7c7e3cc6e7045f8c0c7d90658fca8c0f4731b8785a0ca4d3',1,'{}','{"teams": [{"name": ["", ""], "seats": [0, 1]}], "outcome": "lost", "grade": ["Damp", "Damp"]}','[{"minutes": null, "rating": 2, "comments": "", "confusing": [], "too_strong": [], "answers": {}, "source": "", "revision": 0, "names": {"cards": {}, "questions": {}, "picked": {}}}]');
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
INSERT INTO "seats" VALUES(1,0,'Ida','','','',11,NULL);
INSERT INTO "seats" VALUES(1,1,'Jon','','','',11,NULL);
INSERT INTO "seats" VALUES(2,0,'Ida','','','',4,NULL);
INSERT INTO "seats" VALUES(2,1,'Jon','','','',4,NULL);
CREATE TABLE sendings (
            record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL
        );
INSERT INTO "sendings" VALUES(2,1);
CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        , saved INTEGER NOT NULL DEFAULT 0, reopened INTEGER NOT NULL DEFAULT 0);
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
INSERT INTO "sqlite_sequence" VALUES('records',2);
COMMIT;
