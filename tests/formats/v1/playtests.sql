PRAGMA application_id = 1886285857;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
            tableau_key TEXT NOT NULL,
            UNIQUE (date, tableau_key)
        );
INSERT INTO "records" VALUES(1,'2026-03-14','2026-12-25T11:30:08+00:00','school','Small school','Small school','','','dcb4d6870a34bb733bd52d30d4438909cc973eb730bea77dc06cc545d8741b76',NULL,'{"leftovers": "discard", "merit": "void"}','初回, two years',0,'{"version": 1, "game": "school", "rulings": {"leftovers": "discard", "merit": "void"}, "players": [{"name": "Aki", "subject": "japanese", "scored": {"blue": [1, 4]}, "claimed": 5}, {"name": "Ben", "subject": "math", "scored": {"red": [2, 4]}, "claimed": 4}, {"name": "\u5343\u7d75", "subject": "science", "claimed": 0}], "years": [{"year": 1, "players": [{"name": "Aki", "subject": "japanese", "upright": {"blue": [1, 4]}}, {"name": "Ben", "subject": "math"}, {"name": "\u5343\u7d75", "subject": "science"}]}, {"year": 2, "players": [{"name": "Aki", "subject": "japanese", "scored": {"blue": [1, 4]}}, {"name": "Ben", "subject": "math", "upright": {"red": [2, 4]}}, {"name": "\u5343\u7d75", "subject": "science", "upright": {"blue": [3]}}]}]}','528a1e02d01c75b26b665dc20220a5f87c5e7ec84a9c53dea32f2bc2c5d59239');
INSERT INTO "records" VALUES(2,'2026-03-15','2026-12-25T11:30:09+00:00','dojo','Small dojo','Small dojo','','','04ef002aba67e97e3bb89fa8b64cb7af8de03878cfae343b6884d9039f627de4','grotto','{"ones": "both", "master-ties": "share"}','',0,'{"version": 1, "game": "dojo", "variant": "grotto", "rulings": {"ones": "both", "master-ties": "share"}, "players": [{"name": "Aki", "disciple": "fire", "ki": [2, 3, 5], "mana": {"fire": 1}, "workers": {"master-owl": 2}, "claimed": 14}, {"name": "Ben", "disciple": "water", "ki": [3, 5, 6], "mana": {"earth": 1}, "workers": {"master-owl": 1, "master-fox": 1}}, {"name": "\u5343\u7d75", "disciple": "earth", "ki": [6], "workers": {"master-fox": 2}}]}','c1a0e6bfbb08037d4840de91e05ba3cc29bc2e73b1616f5b8f0f16bf918d7de1');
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
INSERT INTO "seats" VALUES(1,0,'Aki','japanese','Japanese','国語',5,5);
INSERT INTO "seats" VALUES(1,1,'Ben','math','Math','数学',4,4);
INSERT INTO "seats" VALUES(1,2,'千絵','science','Science','理科',0,0);
INSERT INTO "seats" VALUES(2,0,'Aki','fire','Fire, Fire','火・火',14,14);
INSERT INTO "seats" VALUES(2,1,'Ben','water','Water, Water','水・水',8,NULL);
INSERT INTO "seats" VALUES(2,2,'千絵','earth','Earth, Earth','地・地',1,NULL);
CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        );
INSERT INTO "sittings" VALUES('d0e4671686a4','2026-12-25','["rumble-seed", null, [["Aki", "fire"], ["Ben", "water"], ["\u5343\u7d75", "earth"]], {"off-mana": "pairs", "mana-ties": "skip"}]',NULL);
CREATE TABLE taps (
            number INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
            id TEXT NOT NULL,
            tap TEXT NOT NULL,
            UNIQUE (sitting, id)
        );
INSERT INTO "taps" VALUES(1,'d0e4671686a4','t0','["t0", "phone", "add", 0, 0, "ki", "6"]');
INSERT INTO "taps" VALUES(2,'d0e4671686a4','t1','["t1", "phone", "add", 0, 0, "ki", "2"]');
INSERT INTO "taps" VALUES(3,'d0e4671686a4','t2','["t2", "phone", "add", 0, 0, "mana", "fire"]');
INSERT INTO "taps" VALUES(4,'d0e4671686a4','t3','["t3", "phone", "add", 0, 1, "ki", "3"]');
INSERT INTO "taps" VALUES(5,'d0e4671686a4','t4','["t4", "phone", "add", 0, 1, "ki", "5"]');
INSERT INTO "taps" VALUES(6,'d0e4671686a4','t5','["t5", "phone", "undo", 0, 0, "", null]');
INSERT INTO "taps" VALUES(7,'d0e4671686a4','t6','["t6", "phone", "remove", 0, 0, "ki", "2"]');
INSERT INTO "taps" VALUES(8,'d0e4671686a4','t7','["t7", "phone", "add", 0, 2, "adjustments", {"points": 2, "note": "House rule"}]');
INSERT INTO "taps" VALUES(9,'d0e4671686a4','t8','["t8", "phone", "set", 0, 0, "claimed", 6]');
INSERT INTO "taps" VALUES(10,'d0e4671686a4','t9','["t9", "phone", "set", 0, 1, "name", "Benji"]');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',2);
COMMIT;
