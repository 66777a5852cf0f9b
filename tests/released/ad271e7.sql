BEGIN TRANSACTION;
CREATE TABLE against_ai (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, level)
);
INSERT INTO "against_ai" VALUES(1456074443980800020,1456074443980800016,'medium',1,1);
INSERT INTO "against_ai" VALUES(1456074443980800022,1456074443980800016,'medium',1,0);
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
INSERT INTO "dm_channels" VALUES(1456074443980800020,1456074443980800036,NULL);
INSERT INTO "dm_channels" VALUES(1456074443980800022,1456074443980800037,NULL);
CREATE TABLE head_to_head (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,             
    lost INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, other_id)
);
INSERT INTO "head_to_head" VALUES(1456074443980800020,1456074443980800016,1456074443980800022,1,1,0);
INSERT INTO "head_to_head" VALUES(1456074443980800022,1456074443980800016,1456074443980800020,1,0,1);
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
INSERT INTO "messages" VALUES('e32dcb7baaa7','table',0,1456074443980800030,1456074443980800032);
INSERT INTO "messages" VALUES('e32dcb7baaa7','dm',1456074443980800020,1456074443980800036,1456074443980800038);
INSERT INTO "messages" VALUES('e32dcb7baaa7','dm',1456074443980800022,1456074443980800037,1456074443980800039);
INSERT INTO "messages" VALUES('d3092eabc67a','table',0,1456074443980800065,1456074443980800067);
INSERT INTO "messages" VALUES('6673a96b4ca3','table',0,1456074443980800069,1456074443980800071);
INSERT INTO "messages" VALUES('da14e56ed816','table',0,1456074443980800079,1456074443980800081);
INSERT INTO "messages" VALUES('6a0375d55fd6','table',0,1456074443980800083,1456074443980800085);
INSERT INTO "messages" VALUES('6a0375d55fd6','dm',1456074443980800020,1456074443980800036,1456074443980800089);
INSERT INTO "messages" VALUES('6a0375d55fd6','dm',1456074443980800022,1456074443980800037,1456074443980800090);
INSERT INTO "messages" VALUES('73e2de643a14','table',0,1456074443980800093,1456074443980800095);
INSERT INTO "messages" VALUES('2aa682e77b76','table',0,1456074443980800097,1456074443980800099);
INSERT INTO "messages" VALUES('2aa682e77b76','dm',1456074443980800020,1456074443980800036,1456074443980800103);
INSERT INTO "messages" VALUES('2aa682e77b76','dm',1456074443980800022,1456074443980800037,1456074443980800104);
INSERT INTO "messages" VALUES('cf86faa44fcd','table',0,1456074443980800108,1456074443980800110);
INSERT INTO "messages" VALUES('28ea0bd02746','table',0,1456074443980800112,1456074443980800114);
INSERT INTO "messages" VALUES('28ea0bd02746','dm',1456074443980800020,1456074443980800036,1456074443980800118);
INSERT INTO "messages" VALUES('28ea0bd02746','dm',1456074443980800022,1456074443980800037,1456074443980800119);
INSERT INTO "messages" VALUES('7652ecf44b13','table',0,1456074443980800126,1456074443980800128);
INSERT INTO "messages" VALUES('4f9cf4793e3d','table',0,1456074443980800130,1456074443980800132);
INSERT INTO "messages" VALUES('4f9cf4793e3d','dm',1456074443980800020,1456074443980800036,1456074443980800136);
INSERT INTO "messages" VALUES('4f9cf4793e3d','dm',1456074443980800022,1456074443980800037,1456074443980800137);
INSERT INTO "messages" VALUES('9509891084bd','table',0,1456074443980800141,1456074443980800143);
INSERT INTO "messages" VALUES('cb825268cceb','table',0,1456074443980800145,1456074443980800147);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,          
    seat INTEGER NOT NULL,
    notation TEXT NOT NULL,
    user_id BIGINT,                   
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES('e32dcb7baaa7',0,0,'play 3H',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',1,1,'play 10H',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',2,2,'play 8H',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',3,3,'play 6H',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',4,1,'play 5C',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',5,2,'play QC',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',6,3,'play 3C',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',7,0,'play 7C',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',8,2,'play 6D',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',9,3,'play 3D',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',10,0,'play 5D',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',11,1,'play AD',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',12,1,'play 4H',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',13,2,'play 5H',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',14,3,'play 9H',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',15,0,'play KH',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',16,0,'play 2H',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',17,1,'play 4S',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',18,2,'play 2S',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',19,3,'play 7H',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',20,3,'play KS',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',21,0,'play QS',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',22,1,'play 6S',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',23,2,'play 6C',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',24,3,'play JS',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',25,0,'play 7S',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',26,1,'play 9S',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',27,2,'play 7D',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',28,3,'play 3S',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',29,0,'play 10S',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',30,1,'play 8S',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',31,2,'play 10D',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',32,0,'play AH',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',33,1,'play 8C',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',34,2,'play 9C',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',35,3,'play 5S',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',36,0,'play JH',1456074443980800020);
INSERT INTO "moves" VALUES('e32dcb7baaa7',37,1,'play KC',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',38,2,'play 9D',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',39,3,'play QD',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',40,1,'play 7C',1456074443980800022);
INSERT INTO "moves" VALUES('e32dcb7baaa7',41,2,'play AC',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',42,3,'play 2S',NULL);
INSERT INTO "moves" VALUES('e32dcb7baaa7',43,0,'play 6C',1456074443980800020);
INSERT INTO "moves" VALUES('6673a96b4ca3',0,1,'flip 7',1456074443980800022);
INSERT INTO "moves" VALUES('6673a96b4ca3',1,1,'flip 8',1456074443980800022);
INSERT INTO "moves" VALUES('6673a96b4ca3',2,1,'flip 1',1456074443980800022);
INSERT INTO "moves" VALUES('6673a96b4ca3',3,1,'flip 6',1456074443980800022);
INSERT INTO "moves" VALUES('6673a96b4ca3',4,0,'flip 11',1456074443980800020);
INSERT INTO "moves" VALUES('6a0375d55fd6',0,0,'play 5H',1456074443980800020);
INSERT INTO "moves" VALUES('6a0375d55fd6',1,1,'play JH',1456074443980800022);
INSERT INTO "moves" VALUES('6a0375d55fd6',2,2,'draw',NULL);
INSERT INTO "moves" VALUES('6a0375d55fd6',3,2,'draw',NULL);
INSERT INTO "moves" VALUES('6a0375d55fd6',4,2,'play JC',NULL);
INSERT INTO "moves" VALUES('2aa682e77b76',0,0,'play KS',1456074443980800020);
INSERT INTO "moves" VALUES('2aa682e77b76',1,1,'play AS',1456074443980800022);
INSERT INTO "moves" VALUES('2aa682e77b76',2,2,'play 6S',NULL);
INSERT INTO "moves" VALUES('2aa682e77b76',3,3,'play 2S',NULL);
INSERT INTO "moves" VALUES('2aa682e77b76',4,1,'play 3C',1456074443980800022);
INSERT INTO "moves" VALUES('2aa682e77b76',5,2,'play 5C',NULL);
INSERT INTO "moves" VALUES('2aa682e77b76',6,3,'play KC',NULL);
INSERT INTO "moves" VALUES('28ea0bd02746',0,0,'ask 2 K',1456074443980800020);
INSERT INTO "moves" VALUES('28ea0bd02746',1,1,'ask 0 8',1456074443980800022);
INSERT INTO "moves" VALUES('28ea0bd02746',2,1,'ask 2 J',1456074443980800022);
INSERT INTO "moves" VALUES('28ea0bd02746',3,2,'ask 1 8',NULL);
INSERT INTO "moves" VALUES('28ea0bd02746',4,2,'ask 1 6',NULL);
INSERT INTO "moves" VALUES('4f9cf4793e3d',0,2,'take 4',NULL);
INSERT INTO "moves" VALUES('4f9cf4793e3d',1,0,'take 4',1456074443980800020);
INSERT INTO "moves" VALUES('4f9cf4793e3d',2,1,'take 7',1456074443980800022);
INSERT INTO "moves" VALUES('4f9cf4793e3d',3,2,'take 2',NULL);
INSERT INTO "moves" VALUES('4f9cf4793e3d',4,0,'take 4',1456074443980800020);
INSERT INTO "moves" VALUES('cb825268cceb',0,0,'flip',1456074443980800020);
INSERT INTO "moves" VALUES('cb825268cceb',1,1,'flip',1456074443980800022);
INSERT INTO "moves" VALUES('cb825268cceb',2,0,'flip',1456074443980800020);
INSERT INTO "moves" VALUES('cb825268cceb',3,1,'flip',1456074443980800022);
INSERT INTO "moves" VALUES('cb825268cceb',4,1,'flip',1456074443980800022);
CREATE TABLE profiles (
    user_id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
INSERT INTO "profiles" VALUES(1456074443980800020,'{"name": "", "names_used": [], "portrait": "", "backs": {}, "by_dm": true, "four_colours": false, "text_only": true}');
INSERT INTO "profiles" VALUES(1456074443980800022,'{"name": "", "names_used": [], "portrait": "", "backs": {}, "by_dm": true, "four_colours": false, "text_only": true}');
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,         
    outcome TEXT NOT NULL,            
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "results" VALUES('e32dcb7baaa7',1456074443980800020,1456074443980800016,'won',1767225600.0);
INSERT INTO "results" VALUES('e32dcb7baaa7',1456074443980800022,1456074443980800016,'lost',1767225600.0);
CREATE TABLE sittings (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id, seat)
);
INSERT INTO "sittings" VALUES('e32dcb7baaa7',1456074443980800022,1);
INSERT INTO "sittings" VALUES('e32dcb7baaa7',1456074443980800020,0);
INSERT INTO "sittings" VALUES('d3092eabc67a',1456074443980800024,0);
INSERT INTO "sittings" VALUES('6673a96b4ca3',1456074443980800022,1);
INSERT INTO "sittings" VALUES('6673a96b4ca3',1456074443980800020,0);
INSERT INTO "sittings" VALUES('da14e56ed816',1456074443980800024,0);
INSERT INTO "sittings" VALUES('6a0375d55fd6',1456074443980800022,1);
INSERT INTO "sittings" VALUES('6a0375d55fd6',1456074443980800020,0);
INSERT INTO "sittings" VALUES('73e2de643a14',1456074443980800024,0);
INSERT INTO "sittings" VALUES('2aa682e77b76',1456074443980800022,1);
INSERT INTO "sittings" VALUES('2aa682e77b76',1456074443980800020,0);
INSERT INTO "sittings" VALUES('cf86faa44fcd',1456074443980800024,0);
INSERT INTO "sittings" VALUES('28ea0bd02746',1456074443980800022,1);
INSERT INTO "sittings" VALUES('28ea0bd02746',1456074443980800020,0);
INSERT INTO "sittings" VALUES('7652ecf44b13',1456074443980800024,0);
INSERT INTO "sittings" VALUES('4f9cf4793e3d',1456074443980800022,1);
INSERT INTO "sittings" VALUES('4f9cf4793e3d',1456074443980800020,0);
INSERT INTO "sittings" VALUES('9509891084bd',1456074443980800024,0);
INSERT INTO "sittings" VALUES('cb825268cceb',1456074443980800022,1);
INSERT INTO "sittings" VALUES('cb825268cceb',1456074443980800020,0);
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
INSERT INTO "standings" VALUES(1456074443980800020,1456074443980800016,'frogs','Alice',1,1,1,1,2.7620237145009490121e+01,8.06863763345256579384e+00,1068);
INSERT INTO "standings" VALUES(1456074443980800022,1456074443980800016,'frogs','Bob',1,0,0,0,2.23797628549905098789e+01,8.06863763345256579384e+00,963);
CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'a8efa25f3d16e0f736e8ca88e10e8dd41dffae957d37eeaebedaaf23ebf7114d');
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
INSERT INTO "tables" VALUES('e32dcb7baaa7',47,1456074443980800016,1456074443980800030,1456074443980800020,'finished',0,0,NULL,1767225600.0,'{"id":"e32dcb7baaa7","version":47,"guild_id":1456074443980800016,"channel_id":1456074443980800030,"host_id":1456074443980800020,"phase":"finished","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"fizz","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"ember","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"frogs","rules_version":1,"options":{"players":4,"winning_score":60,"teams":true,"spade_jack_penalty":false},"seed":"9e89025bb6d1d8561d1753ad75adc22c3014695fc09bdf867fc2888dc6f8d1e9","revision":44,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('d3092eabc67a',0,1456074443980800016,1456074443980800065,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"d3092eabc67a","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800065,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"concentration","rules_version":1,"options":{"players":2,"pairs":6,"deck":"animals"},"seed":"c7c683d582c0ed19b411f31353f9f8a863372ccf9f0eaa695515b11bd93798d1","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('6673a96b4ca3',7,1456074443980800016,1456074443980800069,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"6673a96b4ca3","version":7,"guild_id":1456074443980800016,"channel_id":1456074443980800069,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"concentration","rules_version":1,"options":{"players":2,"pairs":6,"deck":"animals"},"seed":"5bb5aebe5d5ef6f30a5da31c7c7203d00e8ec6ddcda361ca13cc985a2d8dcfc7","revision":5,"checkpoint":{"deal":{"hand_number":1,"dealer":0,"scores":[0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('da14e56ed816',0,1456074443980800016,1456074443980800079,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"da14e56ed816","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800079,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"crazy-eights","rules_version":1,"options":{"players":3,"winning_score":1,"twos_draw":false,"jacks_skip":false,"kings_reverse":false,"draw_one":false},"seed":"5585ca51e5d32c4c3f2d8e24fc30ea9c993941b91af50cfd569db17809c34c0f","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('6a0375d55fd6',5,1456074443980800016,1456074443980800083,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"6a0375d55fd6","version":5,"guild_id":1456074443980800016,"channel_id":1456074443980800083,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"gourd","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"crazy-eights","rules_version":1,"options":{"players":3,"winning_score":1,"twos_draw":false,"jacks_skip":false,"kings_reverse":false,"draw_one":false},"seed":"35a60b7ad9b70347c67149e9395fbb0a8be958cc3b355d8de8cb6bfd9bd19a25","revision":5,"checkpoint":{"deal":{"hand_number":1,"dealer":2,"scores":[0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('73e2de643a14',0,1456074443980800016,1456074443980800093,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"73e2de643a14","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800093,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"frogs","rules_version":1,"options":{"players":4,"winning_score":30,"teams":false,"spade_jack_penalty":false},"seed":"ecc97417210336fa54b977ece4255ab47d67e026fc9ef4218239c0d1e4fed0ba","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('2aa682e77b76',9,1456074443980800016,1456074443980800097,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"2aa682e77b76","version":9,"guild_id":1456074443980800016,"channel_id":1456074443980800097,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"count","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"frost","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"frogs","rules_version":1,"options":{"players":4,"winning_score":30,"teams":false,"spade_jack_penalty":false},"seed":"1847e936eb79dda3b5321b8b4d950231b88fc1fa5dc74144b6a576c46ea48643","revision":7,"checkpoint":{"deal":{"hand_number":1,"dealer":3,"scores":[0,0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('cf86faa44fcd',0,1456074443980800016,1456074443980800108,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"cf86faa44fcd","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800108,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"go-fish","rules_version":1,"options":{"players":3,"match_pairs":false,"books_to_win":2},"seed":"fdb816ea81fd8119697dd4a2c8eef3032c62fbde5c05d994cfd4f03450ac0589","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('28ea0bd02746',7,1456074443980800016,1456074443980800112,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"28ea0bd02746","version":7,"guild_id":1456074443980800016,"channel_id":1456074443980800112,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"rex","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"go-fish","rules_version":1,"options":{"players":3,"match_pairs":false,"books_to_win":2},"seed":"a0089de24bb2ecea32288023f0a6996b94263b4cffea4a9b5ead53a8f52591a8","revision":5,"checkpoint":{"deal":{"hand_number":1,"dealer":2,"scores":[0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('7652ecf44b13',0,1456074443980800016,1456074443980800126,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"7652ecf44b13","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800126,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"old-maid","rules_version":1,"options":{"players":3,"maids_to_end":1,"deck":"animals"},"seed":"c1c2281c360baff7e6dbfcda39e234d5aea134aaaf04a6267297d9b1fc0dfe40","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('4f9cf4793e3d',7,1456074443980800016,1456074443980800130,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"4f9cf4793e3d","version":7,"guild_id":1456074443980800016,"channel_id":1456074443980800130,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":"rex","level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"old-maid","rules_version":1,"options":{"players":3,"maids_to_end":1,"deck":"animals"},"seed":"91886b702d14cf79c3ce7464968599258bc4df9c05b84b24dfb3d162fdbb0a0e","revision":5,"checkpoint":{"deal":{"hand_number":1,"dealer":1,"scores":[0,0,0]},"move_count":0}}');
INSERT INTO "tables" VALUES('9509891084bd',0,1456074443980800016,1456074443980800141,1456074443980800024,'lobby',1,0,1767227400.0,1767225600.0,'{"id":"9509891084bd","version":0,"guild_id":1456074443980800016,"channel_id":1456074443980800141,"host_id":1456074443980800024,"phase":"lobby","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800024,"name":"Carol","handle":"carol","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":false,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false},{"person":null,"invited_until":null,"character":null,"level":null,"active_at":0.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"war","rules_version":1,"options":{"players":2,"face_down":3},"seed":"80ce90f86f2cadb176b485931e8bce84543b79f2f7b585e14e0f645a05f11acd","revision":0,"checkpoint":null}');
INSERT INTO "tables" VALUES('cb825268cceb',7,1456074443980800016,1456074443980800145,1456074443980800020,'playing',1,0,1767225620.0,1767225600.0,'{"id":"cb825268cceb","version":7,"guild_id":1456074443980800016,"channel_id":1456074443980800145,"host_id":1456074443980800020,"phase":"playing","setup":{"skill":"medium","turn_time":120,"invite_only":false,"music":false,"sound":false},"seats":[{"person":{"id":1456074443980800020,"name":"Alice","handle":"alice","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false},{"person":{"id":1456074443980800022,"name":"Bob","handle":"bob","portrait":"\ud83e\udd8a","back":"rocket","four_colours":false,"text_only":true,"by_dm":true},"invited_until":null,"character":null,"level":null,"active_at":1767225600.0,"covered_at":null,"order":null,"dms_closed":false}],"sheet":false,"clock_at":1767225600.0,"reminded":null,"leavers":[],"news":null,"rematch_of":null,"series":{"games":0,"wins":[]},"game":"war","rules_version":1,"options":{"players":2,"face_down":3},"seed":"6ac6d7c82ab2e4fe70f9e84a28bfad10fbf32f5d3e90f5869378e6e7c21b4337","revision":5,"checkpoint":{"deal":{"hand_number":1,"dealer":0,"scores":[0,0]},"move_count":0}}');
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
