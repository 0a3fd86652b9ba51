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
CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        );
INSERT INTO "sittings" VALUES('1b1debc3ef88','2026-12-26','["sotsugyo", null, [["Aki", "japanese"], ["Ben", "math"], ["\u5343\u7d75", "science"]], {"leftovers": "discard", "merit": "void"}]',NULL);
INSERT INTO "sittings" VALUES('9be44f93f24a','2026-12-26','["rumble-seed", null, [["Dai", "fire"], ["Emi", "water"], ["Zo\u00eb", "wind"], ["\u98a8\u592a", "earth"]], {"off-mana": "pairs", "mana-ties": "dense"}]',NULL);
CREATE TABLE taps (
            number INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
            id TEXT NOT NULL,
            tap TEXT NOT NULL,
            UNIQUE (sitting, id)
        );
INSERT INTO "taps" VALUES(1,'1b1debc3ef88','t0','["t0", "phone", "add", 1, 0, "upright", "blue-3"]');
INSERT INTO "taps" VALUES(2,'1b1debc3ef88','t1','["t1", "phone", "add", 1, 0, "upright", "blue-4"]');
INSERT INTO "taps" VALUES(3,'1b1debc3ef88','t2','["t2", "phone", "add", 1, 1, "upright", "red-1"]');
INSERT INTO "taps" VALUES(4,'1b1debc3ef88','t3','["t3", "phone", "add", 1, 1, "upright", "red-5"]');
INSERT INTO "taps" VALUES(5,'1b1debc3ef88','t4','["t4", "phone", "add", 1, 1, "markers", "red"]');
INSERT INTO "taps" VALUES(6,'1b1debc3ef88','t5','["t5", "phone", "add", 1, 2, "upright", "green-2"]');
INSERT INTO "taps" VALUES(7,'1b1debc3ef88','t6','["t6", "phone", "add", 2, 2, "upright", "green-5"]');
INSERT INTO "taps" VALUES(8,'9be44f93f24a','t0','["t0", "phone", "add", 0, 0, "ki", "1-fire"]');
INSERT INTO "taps" VALUES(9,'9be44f93f24a','t1','["t1", "phone", "add", 0, 0, "ki", "2"]');
INSERT INTO "taps" VALUES(10,'9be44f93f24a','t2','["t2", "phone", "add", 0, 0, "ki", "6"]');
INSERT INTO "taps" VALUES(11,'9be44f93f24a','t3','["t3", "phone", "add", 0, 0, "mana", "fire"]');
INSERT INTO "taps" VALUES(12,'9be44f93f24a','t4','["t4", "phone", "add", 0, 1, "ki", "3"]');
INSERT INTO "taps" VALUES(13,'9be44f93f24a','t5','["t5", "phone", "add", 0, 1, "ki", "6"]');
INSERT INTO "taps" VALUES(14,'9be44f93f24a','t6','["t6", "phone", "add", 0, 1, "mana", "water"]');
INSERT INTO "taps" VALUES(15,'9be44f93f24a','t7','["t7", "phone", "add", 0, 1, "mana", "water"]');
INSERT INTO "taps" VALUES(16,'9be44f93f24a','t8','["t8", "phone", "add", 0, 2, "ki", "5"]');
INSERT INTO "taps" VALUES(17,'9be44f93f24a','t9','["t9", "phone", "add", 0, 2, "ki", "5"]');
INSERT INTO "taps" VALUES(18,'9be44f93f24a','t10','["t10", "phone", "add", 0, 2, "ki", "6"]');
INSERT INTO "taps" VALUES(19,'9be44f93f24a','t11','["t11", "phone", "add", 0, 2, "mana", "wind"]');
INSERT INTO "taps" VALUES(20,'9be44f93f24a','t12','["t12", "phone", "add", 0, 3, "ki", "3"]');
INSERT INTO "taps" VALUES(21,'9be44f93f24a','t13','["t13", "phone", "undo", 0, 0, "", null]');
INSERT INTO "taps" VALUES(22,'9be44f93f24a','t14','["t14", "phone", "set", 0, 0, "claimed", 9]');
DELETE FROM "sqlite_sequence";
COMMIT;
