PRAGMA application_id = 1886285857;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE earlier_revisions (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            play_key TEXT NOT NULL,
            cells TEXT NOT NULL,
            PRIMARY KEY (record, revision)
        );
INSERT INTO "earlier_revisions" VALUES(1,1,'d5a0445b31a4b0f33cc9698be13818c66a49536da53e2d12d36676f405dfefa6','{"id": "4761ac3788db25a3a12f05adf1fe8679", "revision": 1, "revision_id": "986c30695171897597136663dcda2604", "saved": "2026-12-31T08:32:25+00:00", "deleted": null, "date": "2026-06-01", "game": "race", "title_en": "race", "title_ja": "race", "draft_en": "", "draft_ja": "", "fingerprint": "ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5", "variant": null, "rulings": "{}", "note": "\u521d\u56de", "winner": 1, "shared": "[]", "unverified": false, "tableau": "{\"version\": 1, \"game\": \"race\", \"players\": [{\"name\": \"Aki\", \"hand\": [\"h29t5k\"]}, {\"name\": \"Ben\", \"hand\": [\"kk8jx2\"]}]}", "role_kind_en": "", "role_kind_ja": "", "seats": [{"name": "Aki", "role": "", "role_en": "", "role_ja": "", "score": 1, "claimed": null}, {"name": "Ben", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}]}');
INSERT INTO "earlier_revisions" VALUES(3,1,'b848993e77f35184705d33c01739fc5df316972b8affc7591210301123c5d46e','{"id": "1907de941a53329823dbe01f7c679018", "revision": 1, "revision_id": "8f6641a3e5f012ad3d971a6774d11026", "saved": "2026-12-31T08:32:28+00:00", "deleted": null, "date": "2026-06-03", "game": "race", "title_en": "race", "title_ja": "race", "draft_en": "", "draft_ja": "", "fingerprint": "ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5", "variant": null, "rulings": "{}", "note": "", "winner": null, "shared": "[0, 1]", "unverified": false, "tableau": "{\"version\": 1, \"game\": \"race\", \"players\": [{\"name\": \"Aki\", \"hand\": [\"kk8jx2\"]}, {\"name\": \"Ben\", \"hand\": [\"kk8jx2\"]}]}", "role_kind_en": "", "role_kind_ja": "", "seats": [{"name": "Aki", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}, {"name": "Ben", "role": "", "role_en": "", "role_ja": "", "score": 5, "claimed": null}]}');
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
INSERT INTO "records" VALUES(1,'2026-06-01','2026-12-31T08:32:26+00:00','race','race','race','','','ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5',NULL,'{}','初回',0,'{"version": 1, "game": "race", "players": [{"name": "Aki", "hand": ["h29t5k", "kk8jx2"]}, {"name": "Ben", "hand": ["kk8jx2"]}]}','4761ac3788db25a3a12f05adf1fe8679','[]','','',NULL,2,'d5cf321cab474ef12ca7053f0deb4f8b',0,'48a0e491bdd0bfe365cf2771622de4d4bd937fadf17f80e2cf48dea0b1a069d3');
INSERT INTO "records" VALUES(2,'2026-06-02','2026-12-31T08:32:27+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',1,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "claimed": 51}, {"name": "Ben", "claimed": 44}]}','5675a3b79f13e932f7f95d4cd9d3a9e2','[]','','',NULL,1,'5ce77ed2f8a62f158477fd98624240dd',1,'aa36634fb620b0f8af87652ba0df523046b0b35a73555b33bba496e93f22579b');
INSERT INTO "records" VALUES(3,'2026-06-03','2026-12-31T08:32:28+00:00','race','race','race','','','ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5',NULL,'{}','',NULL,'{"version": 1, "game": "race", "players": [{"name": "Aki", "hand": ["kk8jx2"]}, {"name": "Ben", "hand": ["kk8jx2"]}]}','1907de941a53329823dbe01f7c679018','[0, 1]','','','2026-12-31T08:32:28+00:00',2,'b67448af41c6afa7bbb9b0bd0afd218a',0,'b848993e77f35184705d33c01739fc5df316972b8affc7591210301123c5d46e');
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
