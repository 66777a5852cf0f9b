BEGIN TRANSACTION;
CREATE TABLE against_ai (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, level)
);
CREATE TABLE cardnight_migrations (number INTEGER PRIMARY KEY);
INSERT INTO "cardnight_migrations" VALUES(1);
INSERT INTO "cardnight_migrations" VALUES(2);
INSERT INTO "cardnight_migrations" VALUES(3);
CREATE TABLE departures (
    guild_id BIGINT PRIMARY KEY,
    noticed_at DOUBLE PRECISION NOT NULL
);
CREATE TABLE dm_channels (
    user_id BIGINT PRIMARY KEY,
    channel_id BIGINT,
    closed_at DOUBLE PRECISION        
);
INSERT INTO "dm_channels" VALUES(1456074443980800020,1456074443980800035,NULL);
INSERT INTO "dm_channels" VALUES(1456074443980800022,1456104647163904065,NULL);
CREATE TABLE head_to_head (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,             
    lost INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, other_id)
);
CREATE TABLE house_rules (
    guild_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
CREATE TABLE messages (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,          
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (table_id, kind, user_id)
);
INSERT INTO "messages" VALUES('cd072cd89f62','table',0,1456074443980800019,1456074443980800029);
INSERT INTO "messages" VALUES('cd072cd89f62','dm',1456074443980800020,1456074443980800035,1456074443980800036);
INSERT INTO "messages" VALUES('78c3a96711eb','table',0,1456074443980800019,1456104647163904001);
INSERT INTO "messages" VALUES('78c3a96711eb','dm',1456074443980800020,1456074443980800035,1456104647163904005);
INSERT INTO "messages" VALUES('13167ae8eb37','table',0,1456074443980800019,1456104647163904030);
INSERT INTO "messages" VALUES('13167ae8eb37','invitation',1456074443980800022,1456074443980800019,1456104647163904034);
INSERT INTO "messages" VALUES('f72e2140bdfc','table',0,1456104647163904036,1456104647163904038);
INSERT INTO "messages" VALUES('d9d4654f4819','table',0,1456104647163904056,1456104647163904058);
INSERT INTO "messages" VALUES('d9d4654f4819','dm',1456074443980800020,1456074443980800035,1456104647163904063);
INSERT INTO "messages" VALUES('d9d4654f4819','dm',1456074443980800022,1456104647163904065,1456104647163904068);
INSERT INTO "messages" VALUES('f48dc719925a','table',0,1456104647163904277,1456104647163904279);
INSERT INTO "messages" VALUES('f48dc719925a','dm',1456074443980800020,1456074443980800035,1456104647163904284);
INSERT INTO "messages" VALUES('f48dc719925a','dm',1456074443980800022,1456104647163904065,1456104647163904286);
INSERT INTO "messages" VALUES('06501d7a5471','table',0,1456104647163904308,1456104647163904310);
INSERT INTO "messages" VALUES('06501d7a5471','dm',1456074443980800020,1456074443980800035,1456104647163904315);
INSERT INTO "messages" VALUES('06501d7a5471','dm',1456074443980800022,1456104647163904065,1456104647163904317);
INSERT INTO "messages" VALUES('a83c9803e017','table',0,1456104647163904344,1456104647163904346);
INSERT INTO "messages" VALUES('a83c9803e017','dm',1456074443980800022,1456104647163904065,1456104647163904351);
INSERT INTO "messages" VALUES('a83c9803e017','dm',1456074443980800020,1456074443980800035,1456104647163904353);
INSERT INTO "messages" VALUES('45e54a00a59c','table',0,1456104647163904386,1456104647163904388);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,          
    seat INTEGER NOT NULL,
    notation TEXT NOT NULL,
    user_id BIGINT,                   
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES('cd072cd89f62',0,0,'play 3C',1456074443980800020);
INSERT INTO "moves" VALUES('cd072cd89f62',1,1,'play JC',NULL);
INSERT INTO "moves" VALUES('cd072cd89f62',2,2,'play 6C',NULL);
INSERT INTO "moves" VALUES('cd072cd89f62',3,3,'play 5H',NULL);
INSERT INTO "moves" VALUES('cd072cd89f62',4,1,'play 3S',NULL);
INSERT INTO "moves" VALUES('cd072cd89f62',5,2,'play KS',NULL);
INSERT INTO "moves" VALUES('cd072cd89f62',6,3,'play 2S',NULL);
INSERT INTO "moves" VALUES('78c3a96711eb',0,0,'take 7',1456074443980800020);
INSERT INTO "moves" VALUES('78c3a96711eb',1,1,'take 3',NULL);
INSERT INTO "moves" VALUES('78c3a96711eb',2,0,'take 4',1456074443980800020);
INSERT INTO "moves" VALUES('78c3a96711eb',3,1,'take 2',NULL);
INSERT INTO "moves" VALUES('78c3a96711eb',4,0,'take 1',1456074443980800020);
INSERT INTO "moves" VALUES('78c3a96711eb',5,1,'take 2',NULL);
INSERT INTO "moves" VALUES('78c3a96711eb',6,0,'take 2',1456074443980800020);
INSERT INTO "moves" VALUES('78c3a96711eb',7,1,'take 1',NULL);
INSERT INTO "moves" VALUES('f72e2140bdfc',0,0,'flip 13',1456074443980800020);
INSERT INTO "moves" VALUES('f72e2140bdfc',1,0,'flip 14',1456074443980800020);
INSERT INTO "moves" VALUES('f72e2140bdfc',2,1,'flip 14',1456074443980800022);
INSERT INTO "moves" VALUES('f72e2140bdfc',3,1,'flip 1',1456074443980800022);
INSERT INTO "moves" VALUES('f72e2140bdfc',4,0,'flip 9',1456074443980800020);
INSERT INTO "moves" VALUES('f72e2140bdfc',5,0,'flip 10',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',0,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',1,0,'play JC',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',2,1,'play JH',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',3,2,'play 8C',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',4,2,'call C',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',5,3,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',6,3,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',7,3,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',8,3,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',9,3,'play 5C',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',10,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',11,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',12,0,'play QC',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',13,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',14,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',15,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',16,1,'play 9C',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',17,2,'play 4C',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',18,3,'play 4H',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',19,0,'play 10H',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',20,1,'play 9H',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',21,2,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',22,2,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',23,2,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',24,2,'play QH',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',25,3,'play QD',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',26,0,'play 6D',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',27,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',28,1,'play 5D',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',29,2,'play 10D',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',30,3,'play JD',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',31,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',32,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',33,0,'play 8H',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',34,0,'call H',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',35,1,'play 8D',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',36,1,'call C',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',37,2,'play 3C',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',38,3,'play 3S',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',39,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',40,0,'play 7S',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',41,1,'play KS',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',42,2,'play 2S',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',43,3,'play QS',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',44,0,'play 6S',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',45,1,'play 9S',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',46,2,'play AS',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',47,3,'play 10S',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',48,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',49,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',50,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',51,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',52,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',53,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',54,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',55,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',56,0,'draw',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',57,0,'play 8S',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',58,0,'call S',1456074443980800020);
INSERT INTO "moves" VALUES('d9d4654f4819',59,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',60,1,'draw',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',61,1,'play 4S',1456074443980800022);
INSERT INTO "moves" VALUES('d9d4654f4819',62,2,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',63,2,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',64,2,'play 5S',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',65,3,'draw',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',66,3,'pass',NULL);
INSERT INTO "moves" VALUES('d9d4654f4819',67,0,'play JS',1456074443980800020);
INSERT INTO "moves" VALUES('f48dc719925a',0,0,'play QS',1456074443980800020);
INSERT INTO "moves" VALUES('f48dc719925a',1,1,'play 3S',1456074443980800022);
INSERT INTO "moves" VALUES('f48dc719925a',2,2,'play AS',NULL);
INSERT INTO "moves" VALUES('f48dc719925a',3,3,'play 7S',NULL);
INSERT INTO "moves" VALUES('f48dc719925a',4,2,'play 9D',NULL);
INSERT INTO "moves" VALUES('f48dc719925a',5,3,'play 3D',NULL);
INSERT INTO "moves" VALUES('06501d7a5471',0,1,'ask 2 10',1456074443980800022);
INSERT INTO "moves" VALUES('06501d7a5471',1,1,'ask 0 9',1456074443980800022);
INSERT INTO "moves" VALUES('06501d7a5471',2,2,'ask 1 5',NULL);
INSERT INTO "moves" VALUES('06501d7a5471',3,2,'ask 0 5',NULL);
INSERT INTO "moves" VALUES('06501d7a5471',4,3,'ask 2 5',NULL);
INSERT INTO "moves" VALUES('06501d7a5471',5,3,'ask 1 A',NULL);
INSERT INTO "moves" VALUES('a83c9803e017',0,0,'take 4',1456074443980800020);
INSERT INTO "moves" VALUES('a83c9803e017',1,1,'take 4',1456074443980800022);
INSERT INTO "moves" VALUES('a83c9803e017',2,2,'take 7',NULL);
INSERT INTO "moves" VALUES('a83c9803e017',3,3,'take 5',NULL);
INSERT INTO "moves" VALUES('a83c9803e017',4,0,'take 1',1456074443980800020);
INSERT INTO "moves" VALUES('a83c9803e017',5,1,'take 3',1456074443980800022);
INSERT INTO "moves" VALUES('a83c9803e017',6,2,'take 3',NULL);
INSERT INTO "moves" VALUES('a83c9803e017',7,3,'take 4',NULL);
INSERT INTO "moves" VALUES('45e54a00a59c',0,0,'flip',1456074443980800020);
INSERT INTO "moves" VALUES('45e54a00a59c',1,1,'flip',1456074443980800022);
INSERT INTO "moves" VALUES('45e54a00a59c',2,0,'flip',1456074443980800020);
INSERT INTO "moves" VALUES('45e54a00a59c',3,1,'flip',1456074443980800022);
INSERT INTO "moves" VALUES('45e54a00a59c',4,1,'flip',1456074443980800022);
INSERT INTO "moves" VALUES('45e54a00a59c',5,0,'flip',1456074443980800020);
CREATE TABLE profiles (
    user_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
INSERT INTO "profiles" VALUES(1456074443980800020,'{"name": "Ali", "names_used": ["Ali"], "portrait": "", "backs": {}, "by_dm": true, "four_colours": false, "text_only": false}');
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,         
    outcome TEXT NOT NULL,            
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "results" VALUES('78c3a96711eb',1456074443980800020,1456074443980800016,'lost',1767232801.0);
CREATE TABLE sittings (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, seat)
);
INSERT INTO "sittings" VALUES('cd072cd89f62',1456074443980800020,0);
INSERT INTO "sittings" VALUES('78c3a96711eb',1456074443980800020,0);
INSERT INTO "sittings" VALUES('13167ae8eb37',1456074443980800022,1);
INSERT INTO "sittings" VALUES('13167ae8eb37',1456074443980800020,0);
INSERT INTO "sittings" VALUES('f72e2140bdfc',1456074443980800022,1);
INSERT INTO "sittings" VALUES('f72e2140bdfc',1456074443980800020,0);
INSERT INTO "sittings" VALUES('d9d4654f4819',1456074443980800022,1);
INSERT INTO "sittings" VALUES('d9d4654f4819',1456074443980800020,0);
INSERT INTO "sittings" VALUES('f48dc719925a',1456074443980800022,1);
INSERT INTO "sittings" VALUES('f48dc719925a',1456074443980800020,0);
INSERT INTO "sittings" VALUES('06501d7a5471',1456074443980800022,1);
INSERT INTO "sittings" VALUES('06501d7a5471',1456074443980800020,0);
INSERT INTO "sittings" VALUES('a83c9803e017',1456074443980800022,1);
INSERT INTO "sittings" VALUES('a83c9803e017',1456074443980800020,0);
INSERT INTO "sittings" VALUES('45e54a00a59c',1456074443980800022,1);
INSERT INTO "sittings" VALUES('45e54a00a59c',1456074443980800020,0);
CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,               
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    merit INTEGER NOT NULL,           
    PRIMARY KEY (user_id, guild_id, game)
);
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'old-maid','Ali',1,0,0,0,25.0,8.33333333333333392545e+00,0);
CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'d7b082227fab2256d80c70b6e2a918b12a73057c842ff887f81afe1b78a82de4');
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,          
    guild_id BIGINT NOT NULL,         
    channel_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    phase TEXT NOT NULL,
    live INTEGER NOT NULL,            
    pending INTEGER NOT NULL,         
    due_at DOUBLE PRECISION,          
    changed_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "tables" VALUES('cd072cd89f62',9,1456074443980800016,1456074443980800019,1456074443980800020,'put-away',0,0,1769824800.001,1767232800.001,'{"id":"cd072cd89f62","version":9,"guild_id":1456074443980800016,"channel_id":1456074443980800019,"host_id":1456074443980800020,"phase":"put-away","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"stardust","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"bolt","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"boo","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232800.001,"reminded":null,"leavers":[],"news":{"what":"idle","who":null,"revision":7},"rematch_of":null,"series":{"games":0,"wins":[]},"game":"frogs","rules_version":1,"options":{"players":4,"winning_score":100,"teams":true,"spade_jack_penalty":false},"seed":"ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f762e6e282e5c1657c","revision":7,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('78c3a96711eb',9,1456074443980800016,1456074443980800019,1456074443980800020,'finished',0,0,NULL,1767232801.0,'{"id":"78c3a96711eb","version":9,"guild_id":1456074443980800016,"channel_id":1456074443980800019,"host_id":1456074443980800020,"phase":"finished","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"pearl","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"old-maid","rules_version":1,"options":{"players":2,"maids_to_end":1,"deck":"animals"},"seed":"3906a7c8603d71d409e7a54d87bdc1f70442027aaf1fa95b7f86589578df43e4","revision":8,"checkpoint":{"deal":{"hand_number":1,"dealer":1,"scores":[0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('13167ae8eb37',1,1456074443980800016,1456074443980800019,1456074443980800020,'lobby',1,0,1767233401.0,1767232801.0,'{"id":"13167ae8eb37","version":1,"guild_id":1456074443980800016,"channel_id":1456074443980800019,"host_id":1456074443980800020,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":1767233401.0,"character":"pearl","level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":"78c3a96711eb","series":{"games":1,"wins":[{"user_id":null,"character":"pearl"}]},"game":"old-maid","rules_version":1,"options":{"players":2,"maids_to_end":1,"deck":"animals"},"seed":"762833811a71a723738626482f61c62379627cc124d446183c6e4d9ea1a5a5cc","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('f72e2140bdfc',8,1456074443980800016,1456104647163904036,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"f72e2140bdfc","version":8,"guild_id":1456074443980800016,"channel_id":1456104647163904036,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"concentration","rules_version":1,"options":{"players":2,"pairs":8,"deck":"animals"},"seed":"6a21e5e81217568835d497fb212b86b49e656acf0641169a0b59f4e629439f25","revision":6,"checkpoint":{"deal":{"hand_number":1,"dealer":1,"scores":[0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('d9d4654f4819',54,1456074443980800016,1456104647163904056,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"d9d4654f4819","version":54,"guild_id":1456074443980800016,"channel_id":1456104647163904056,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"rex","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"frost","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"crazy-eights","rules_version":1,"options":{"players":4,"winning_score":500,"twos_draw":false,"jacks_skip":false,"kings_reverse":false,"draw_one":false},"seed":"fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece87545758de781ef34f8f","revision":68,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('f48dc719925a',8,1456074443980800016,1456104647163904277,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"f48dc719925a","version":8,"guild_id":1456074443980800016,"channel_id":1456104647163904277,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"ember","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"gourd","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"frogs","rules_version":1,"options":{"players":4,"winning_score":100,"teams":false,"spade_jack_penalty":false},"seed":"a2e2256f5544f250b916639cbfc9f2a3bc17bbe948a75834c18373f70431728d","revision":6,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('06501d7a5471',8,1456074443980800016,1456104647163904308,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"06501d7a5471","version":8,"guild_id":1456074443980800016,"channel_id":1456104647163904308,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"pixel","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"pearl","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"go-fish","rules_version":1,"options":{"players":4,"match_pairs":false,"books_to_win":null},"seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","revision":6,"checkpoint":{"deal":{"hand_number":1,"dealer":0,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('a83c9803e017',10,1456074443980800016,1456104647163904344,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"a83c9803e017","version":10,"guild_id":1456074443980800016,"channel_id":1456104647163904344,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"pixel","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"stardust","level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"old-maid","rules_version":1,"options":{"players":4,"maids_to_end":1,"deck":"animals"},"seed":"ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0","revision":8,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('45e54a00a59c',5,1456074443980800016,1456104647163904386,1456074443980800020,'playing',1,0,1767232821.0,1767232801.0,'{"id":"45e54a00a59c","version":5,"guild_id":1456074443980800016,"channel_id":1456104647163904386,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Ali","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767232801.0,"covered_at":null,"order":"war","dms_closed":false}],"sheet":false,"clock_at":1767232801.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"war","rules_version":1,"options":{"players":2,"face_down":3},"seed":"7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3baca974053ebea21b4","revision":6,"checkpoint":{"deal":{"hand_number":1,"dealer":1,"scores":[0,0]},"move_count":0}}');
CREATE TABLE unlisted (
    user_id BIGINT PRIMARY KEY
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE live = 1;
CREATE INDEX live_tables_by_host ON tables (host_id) WHERE live = 1;
CREATE INDEX tables_by_guild ON tables (guild_id, phase);
CREATE INDEX tables_by_deadline ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX pending_tables ON tables (changed_at) WHERE pending = 1;
CREATE INDEX sittings_by_user ON sittings (user_id);
CREATE INDEX results_by_user ON results (user_id, guild_id, ended_at);
CREATE INDEX standings_by_merit ON standings (guild_id, game, merit DESC, played, user_id);
CREATE INDEX against_ai_by_guild ON against_ai (guild_id);
CREATE INDEX head_to_head_by_other ON head_to_head (other_id);
CREATE INDEX head_to_head_by_guild ON head_to_head (guild_id);
CREATE INDEX ended_tables ON tables (changed_at) WHERE live = 0 AND due_at IS NULL;
COMMIT;
