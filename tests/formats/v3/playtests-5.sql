PRAGMA application_id = 1886285857;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE earlier_revisions (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            play_key TEXT NOT NULL,
            cells TEXT NOT NULL,
            PRIMARY KEY (record, revision)
        );
INSERT INTO "earlier_revisions" VALUES(1,1,'1aca9d66185b5b4485842da63e720156a3dd5f4f64bb7525688bad326bc6dce6','{"id": "4761ac3788db25a3a12f05adf1fe8679", "revision": 1, "revision_id": "986c30695171897597136663dcda2604", "saved": "2026-12-31T08:32:25+00:00", "deleted": null, "date": "2026-06-01", "game": "race", "title_en": "race", "title_ja": "race", "draft_en": "", "draft_ja": "", "fingerprint": "ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5", "variant": null, "rulings": "{}", "note": "\u521d\u56de", "winner": 1, "shared": "[]", "unverified": false, "tableau": "{\"version\": 1, \"game\": \"race\", \"players\": [{\"name\": \"Aki\", \"hand\": [\"h29t5k\"]}, {\"name\": \"Ben\", \"hand\": [\"kk8jx2\"]}]}", "role_kind_en": "", "role_kind_ja": "", "seats": [{"name": "Aki", "role": "", "role_en": "", "role_ja": "", "score": 1, "claimed": null}, {"name": "Ben", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}]}');
INSERT INTO "earlier_revisions" VALUES(3,1,'1036614a1b901fb2b166342580ecfc788fc5ad6ef1289826238d878808675f6d','{"id": "1907de941a53329823dbe01f7c679018", "revision": 1, "revision_id": "8f6641a3e5f012ad3d971a6774d11026", "saved": "2026-12-31T08:32:28+00:00", "deleted": null, "date": "2026-06-03", "game": "race", "title_en": "race", "title_ja": "race", "draft_en": "", "draft_ja": "", "fingerprint": "ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5", "variant": null, "rulings": "{}", "note": "", "winner": null, "shared": "[0, 1]", "unverified": false, "tableau": "{\"version\": 1, \"game\": \"race\", \"players\": [{\"name\": \"Aki\", \"hand\": [\"kk8jx2\"]}, {\"name\": \"Ben\", \"hand\": [\"kk8jx2\"]}]}", "role_kind_en": "", "role_kind_ja": "", "seats": [{"name": "Aki", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}, {"name": "Ben", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}]}');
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
            id TEXT NOT NULL, shared TEXT NOT NULL DEFAULT '[]', role_kind_en TEXT NOT NULL DEFAULT '', role_kind_ja TEXT NOT NULL DEFAULT '', deleted TEXT, revision INTEGER NOT NULL DEFAULT 1, revision_id TEXT NOT NULL DEFAULT '', unverified INTEGER NOT NULL DEFAULT 0, play_key TEXT NOT NULL DEFAULT '',
            UNIQUE (date, id)
        );
INSERT INTO "records" VALUES(1,'2026-06-01','2026-12-31T08:32:26+00:00','race','race','race','','','ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5',NULL,'{}','初回',0,'{"version": 1, "game": "race", "players": [{"name": "Aki", "hand": ["h29t5k", "kk8jx2"]}, {"name": "Ben", "hand": ["kk8jx2"]}]}','4761ac3788db25a3a12f05adf1fe8679','[]','','',NULL,2,'d5cf321cab474ef12ca7053f0deb4f8b',0,'7fbb30e52efd15147f6e78709eb97ca04d0c343e8f9800de889ec237826ada8a');
INSERT INTO "records" VALUES(2,'2026-06-02','2026-12-31T08:32:27+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',1,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "claimed": 51}, {"name": "Ben", "claimed": 44}]}','5675a3b79f13e932f7f95d4cd9d3a9e2','[]','','',NULL,1,'5ce77ed2f8a62f158477fd98624240dd',1,'6828a75c4086d238d10d93c55a26c4f4c79c68a690d2395f061bce58243db519');
INSERT INTO "records" VALUES(3,'2026-06-03','2026-12-31T08:32:28+00:00','race','race','race','','','ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5',NULL,'{}','',NULL,'{"version": 1, "game": "race", "players": [{"name": "Aki", "hand": ["kk8jx2"]}, {"name": "Ben", "hand": ["kk8jx2"]}]}','1907de941a53329823dbe01f7c679018','[0, 1]','','','2026-12-31T08:32:28+00:00',2,'b67448af41c6afa7bbb9b0bd0afd218a',0,'1036614a1b901fb2b166342580ecfc788fc5ad6ef1289826238d878808675f6d');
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
INSERT INTO "seats" VALUES(1,0,'Aki','','','',6,NULL);
INSERT INTO "seats" VALUES(1,1,'Ben','','','',5,NULL);
INSERT INTO "seats" VALUES(2,0,'Aki','','','',51,51);
INSERT INTO "seats" VALUES(2,1,'Ben','','','',44,44);
INSERT INTO "seats" VALUES(3,0,'Aki','','','',5,NULL);
INSERT INTO "seats" VALUES(3,1,'Ben','','','',5,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('records',3);
COMMIT;
