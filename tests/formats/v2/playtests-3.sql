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
INSERT INTO "records" VALUES(1,'2026-12-29','2026-12-29T03:52:13+00:00','sotsugyo','Sotsugyo Method 2','卒業method2','draft 8','第8稿','5ac9d88ea585ba5992fe3fd0563878d834241a1068914f3802817bbd3143becd',NULL,'{"leftovers": "discard", "merit": "void"}','first',0,'{"version": 1, "game": "sotsugyo", "rulings": {"leftovers": "discard", "merit": "void"}, "players": [{"name": "Chie", "subject": "japanese", "scored": {"red": [4]}}, {"name": "Aki", "subject": "math"}, {"name": "Ben", "subject": "science"}]}','9377619f597dc2215066f67fd4290330150c013b8633f2d7c3a67126573c9d52','[]','subject','教科',NULL);
INSERT INTO "records" VALUES(2,'2026-12-29','2026-12-29T03:52:19+00:00','sotsugyo','Sotsugyo Method 2','卒業method2','draft 8','第8稿','5ac9d88ea585ba5992fe3fd0563878d834241a1068914f3802817bbd3143becd',NULL,'{"leftovers": "discard", "merit": "void"}','',2,'{"version": 1, "game": "sotsugyo", "rulings": {"leftovers": "discard", "merit": "void"}, "players": [{"name": "Chie", "subject": "japanese"}, {"name": "Aki", "subject": "math"}, {"name": "Ben", "subject": "science", "scored": {"green": [2]}}]}','3a28fc8a78306039203a90c00e899864ce3fbb3bbc7ff4d9faee39ca11b44511','[]','subject','教科','2026-12-29T03:52:19+00:00');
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
INSERT INTO "seats" VALUES(1,0,'Chie','japanese','Japanese','国語',1,NULL);
INSERT INTO "seats" VALUES(1,1,'Aki','math','Math','数学',0,NULL);
INSERT INTO "seats" VALUES(1,2,'Ben','science','Science','理科',0,NULL);
INSERT INTO "seats" VALUES(2,0,'Chie','japanese','Japanese','国語',0,NULL);
INSERT INTO "seats" VALUES(2,1,'Aki','math','Math','数学',0,NULL);
INSERT INTO "seats" VALUES(2,2,'Ben','science','Science','理科',2,NULL);
CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        , saved INTEGER NOT NULL DEFAULT 0, reopened INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sittings" VALUES('fb95eceb8dda','2026-12-29','["sotsugyo", null, [["Chie", "japanese"], ["Aki", "math"], ["Ben", "science"]], {"leftovers": "discard", "merit": "void"}, false]',1,2,0);
INSERT INTO "sittings" VALUES('4fa24138899d','2026-12-29','["sotsugyo", null, [["Chie", "japanese"], ["Aki", "math"], ["Ben", "science"]], {"leftovers": "discard", "merit": "void"}, false]',2,1,0);
INSERT INTO "sittings" VALUES('8502792b6b2d','2026-12-29','["sotsugyo", null, [["Chie", "japanese"], ["Aki", "math"], ["Ben", "science"]], {"leftovers": "discard", "merit": "void"}, true]',NULL,0,0);
CREATE TABLE taps (
            number INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
            id TEXT NOT NULL,
            tap TEXT NOT NULL,
            UNIQUE (sitting, id)
        );
INSERT INTO "taps" VALUES(1,'fb95eceb8dda','3105019465-3923288548-2666547187','["3105019465-3923288548-2666547187", "2745993810-2238434145-934957606", "add", 0, 0, "scored", "red-4", {"scored": [], "skills": []}, ""]');
INSERT INTO "taps" VALUES(2,'fb95eceb8dda','3137274265-3852287153-3756235354','["3137274265-3852287153-3756235354", "2745993810-2238434145-934957606", "set", 0, 0, "@note", "first", null, "925577352-3328509725-1572500554"]');
INSERT INTO "taps" VALUES(3,'fb95eceb8dda','2726945031-2292478936-3348965069','["2726945031-2292478936-3348965069", "941220844-3590417512-1962243924", "add", 0, 1, "scored", "blue-1", {"scored": [], "skills": []}, ""]');
INSERT INTO "taps" VALUES(4,'4fa24138899d','794442055-2441417740-2960177342','["794442055-2441417740-2960177342", "2745993810-2238434145-934957606", "add", 0, 2, "scored", "green-2", {"scored": [], "skills": []}, ""]');
INSERT INTO "taps" VALUES(5,'8502792b6b2d','4279768990-2516047152-1003208176','["4279768990-2516047152-1003208176", "2745993810-2238434145-934957606", "add", 1, 0, "upright", "blue-3", {"upright": [], "markers": [], "skills": [], "scored": []}, ""]');
INSERT INTO "taps" VALUES(6,'8502792b6b2d','446879784-1294026532-476832269','["446879784-1294026532-476832269", "2745993810-2238434145-934957606", "add", 1, 0, "upright", "blue-4", {"upright": [], "markers": [], "skills": [], "scored": []}, ""]');
INSERT INTO "taps" VALUES(7,'8502792b6b2d','3459110148-3728677553-649271824','["3459110148-3728677553-649271824", "2745993810-2238434145-934957606", "add", 1, 0, "upright", "blue-5", {"upright": [], "markers": [], "skills": [], "scored": []}, ""]');
INSERT INTO "taps" VALUES(8,'8502792b6b2d','661229594-1608109401-3554263443','["661229594-1608109401-3554263443", "2745993810-2238434145-934957606", "remove", 0, 0, "scored", "blue-4", {"scored": ["blue-3", "blue-4"], "skills": []}, ""]');
INSERT INTO "taps" VALUES(9,'8502792b6b2d','1551028474-665830997-2820424654','["1551028474-665830997-2820424654", "2745993810-2238434145-934957606", "add", 0, 0, "scored", "blue-5", {"scored": ["blue-3", "blue-4"], "skills": []}, ""]');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',2);
COMMIT;
