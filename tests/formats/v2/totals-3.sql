PRAGMA application_id = 1886285857;
PRAGMA user_version = 3;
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
            tableau_key TEXT NOT NULL, shared TEXT NOT NULL DEFAULT '[]', role_kind_en TEXT NOT NULL DEFAULT '', role_kind_ja TEXT NOT NULL DEFAULT '', deleted TEXT,
            UNIQUE (date, tableau_key)
        );
INSERT INTO "records" VALUES(1,'2026-05-01','2026-12-31T08:32:11+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',0,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "hand": ["h29t5k"]}, {"name": "Ben", "hand": ["kk8jx2"]}]}','c9052b8ab628fa0f8e755722b016a6e2d88da0027abb4ca6f1da91d0063da1ac','[]','','',NULL);
INSERT INTO "records" VALUES(2,'2026-05-02','2026-12-31T08:32:12+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',NULL,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "claimed": 51}, {"name": "Ben", "claimed": 44}]}','d0915eaf71a5113af368be9c47cade3705ac0ccf9e55f57a3101818964a1db70','[0, 1]','','',NULL);
INSERT INTO "records" VALUES(3,'2026-05-03','2026-12-31T08:32:13+00:00','race','race','race','','','ef7555a3cc1eb053afe94f23440e19f2f19363b1ad0603047ce88e4cb0b4a4f5',NULL,'{}','',NULL,'{"version": 1, "game": "race", "players": [{"name": "Aki", "claimed": 51}, {"name": "Ben", "claimed": 44}]}','8a2cd56ae101f9dee534a078ee66cc0fdca444ba1527fcd265ddd25e353e4635','[0, 1]','','',NULL);
INSERT INTO "records" VALUES(4,'2026-05-04','2026-12-31T08:32:14+00:00','sotsugyo','Sotsugyo Method 2','卒業method2','draft 8','第8稿','5ac9d88ea585ba5992fe3fd0563878d834241a1068914f3802817bbd3143becd',NULL,'{"leftovers": "discard", "merit": "void"}','',2,'{"version": 1, "game": "sotsugyo", "rulings": {"leftovers": "discard", "merit": "void"}, "players": [{"name": "Aki", "subject": "japanese", "claimed": 51}, {"name": "Ben", "subject": "math", "claimed": 44}, {"name": "Chie", "subject": "science", "claimed": 30}]}','644f6f86ca8b116ad2ac854b17f3e306f28afab267c6d7df979c0c712fd42133','[]','subject','教科',NULL);
INSERT INTO "records" VALUES(5,'2026-05-05','2026-12-31T08:32:15+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',NULL,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "claimed": 7}, {"name": "Ben"}]}','d0915eaf71a5113af368be9c47cade3705ac0ccf9e55f57a3101818964a1db70','[0, 1]','','',NULL);
INSERT INTO "records" VALUES(6,'2026-05-06','2026-12-31T08:32:16+00:00','golf','golf','golf','','','522b94e6708fa7cf99cdf09f8585fd8899f6fee609e684150291a7e18955bd5d',NULL,'{}','',NULL,'{"version": 1, "game": "golf", "players": [{"name": "Aki", "claimed": 9}, {"name": "Ben", "claimed": 9}]}','d0915eaf71a5113af368be9c47cade3705ac0ccf9e55f57a3101818964a1db70','[0, 1]','','',NULL);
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
INSERT INTO "seats" VALUES(1,0,'Aki','','','',1,NULL);
INSERT INTO "seats" VALUES(1,1,'Ben','','','',5,NULL);
INSERT INTO "seats" VALUES(2,0,'Aki','','','',0,51);
INSERT INTO "seats" VALUES(2,1,'Ben','','','',0,44);
INSERT INTO "seats" VALUES(3,0,'Aki','','','',0,51);
INSERT INTO "seats" VALUES(3,1,'Ben','','','',0,44);
INSERT INTO "seats" VALUES(4,0,'Aki','japanese','Japanese','国語',0,51);
INSERT INTO "seats" VALUES(4,1,'Ben','math','Math','数学',0,44);
INSERT INTO "seats" VALUES(4,2,'Chie','science','Science','理科',0,30);
INSERT INTO "seats" VALUES(5,0,'Aki','','','',0,7);
INSERT INTO "seats" VALUES(5,1,'Ben','','','',0,NULL);
INSERT INTO "seats" VALUES(6,0,'Aki','','','',0,9);
INSERT INTO "seats" VALUES(6,1,'Ben','','','',0,9);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',6);
COMMIT;
