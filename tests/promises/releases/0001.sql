BEGIN TRANSACTION;
CREATE TABLE abandoned_rooms (
	room_id TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	CONSTRAINT pk_abandoned_rooms PRIMARY KEY (room_id), 
	CONSTRAINT fk_abandoned_rooms_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
CREATE TABLE admin_links (
	token_hash TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	at_start BOOLEAN NOT NULL, 
	CONSTRAINT pk_admin_links PRIMARY KEY (token_hash)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE announcements (
	day TEXT NOT NULL, 
	CONSTRAINT pk_announcements PRIMARY KEY (day)
);
CREATE TABLE attempts (
	room_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (room_id), 
	CONSTRAINT fk_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_attempts_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "attempts" VALUES('w2d4c9sfj3xh38am','mvkr558jm3cw96j4','2031-03-05','easy',1930467603000,1);
INSERT INTO "attempts" VALUES('66ybrrzb9rhhszhh','p2brd2kbd7a5gfsz','2031-03-05','easy',1930467698000,1);
CREATE TABLE bands (
	board TEXT NOT NULL, 
	floor INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_bands PRIMARY KEY (board, floor)
);
INSERT INTO "bands" VALUES('day:2031-03-05:easy',120,1);
INSERT INTO "bands" VALUES('rooms:2031-03-05:medium',180,1);
CREATE TABLE batches (
	id TEXT NOT NULL, 
	theme TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_batches PRIMARY KEY (id)
);
INSERT INTO "batches" VALUES('93kja6a7fd5b83j2','Flags',1930467898000);
CREATE TABLE blocks (
	board TEXT NOT NULL, 
	start TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (board, start)
);
INSERT INTO "blocks" VALUES('day:2031-03-05:easy','',1);
INSERT INTO "blocks" VALUES('week:2031-03-03:','',1);
INSERT INTO "blocks" VALUES('rooms:2031-03-05:medium','',1);
CREATE TABLE chat (
	room_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_chat PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_chat_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "chat" VALUES('wxt93zpcqdpggtef',1,2,1930467603000,'Nearly <there> 🎉');
CREATE TABLE cleared_results (
	result_id TEXT NOT NULL, 
	CONSTRAINT pk_cleared_results PRIMARY KEY (result_id)
);
INSERT INTO "cleared_results" VALUES('w2d4c9sfj3xh38am');
CREATE TABLE dailies (
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	puzzle_id TEXT NOT NULL, 
	theme TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	bank_key TEXT, 
	bank_week TEXT, 
	published_at BIGINT NOT NULL, 
	late BOOLEAN NOT NULL, 
	closes_at BIGINT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (day, tier), 
	CONSTRAINT fk_dailies_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "dailies" VALUES('2031-03-05','easy','e3zbjenntcwhvm37','Head to toe','mirror','twemoji:mirror:15','head-to-toe-2',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','medium','k6rn5npxq8rmxb7d','Head to toe','doctor','fluent-emoji-high-contrast:health-worker:20','head-to-toe-2',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','hard','cp6fq989hg2kcpcv','Head to toe','face mask','fluent-emoji-high-contrast:face-with-medical-mask:25','head-to-toe-2',1930467600000,0,1930528800000);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (id), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_devices_token_hash UNIQUE (token_hash)
);
INSERT INTO "devices" VALUES('743z98qpjj6wjwm7','mvkr558jm3cw96j4','11ce0a8cfa8831a089021f784f9b1467ff30fad923998c1da7dc88b851a0ce5e','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('2rxb8csxwmaskcsm','p2brd2kbd7a5gfsz','0752d3a9b752401327c513f2feb80f0a3453ca14166d7cdfb0c733c53fb6dd27','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('snerxe793mjte95n','vdpbtmv5phzw4wvw','29c705b115b51755df5585d7ee21fc571b9c658a2e6ac1d6c308d38da6d6a1aa','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('25c329gxw5p7bs33','mvkr558jm3cw96j4','fa8d01808b2ba9432e9f877671c427de28bab0be04bc3bff3cc45d34fc1bbec4','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('76fsd3yznm49dchh','zq3q4pfcq235a2vy','59e16a578165219defeff36dd204ae33e6f3af4e38848cbbbf0901f56a79904e','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('5mfsh4bcj4msgqpw','a6njbj836n962xen','1cd88a504e8c8fda564f8544ede12f74f2d4b8dbfe963988a6c3003d03cd47f4','A program',1930467603000,1930467603000);
CREATE TABLE drafts (
	id TEXT NOT NULL, 
	source_id TEXT NOT NULL, 
	drawing TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	picked BOOLEAN NOT NULL, 
	fidelity FLOAT, 
	score FLOAT, 
	CONSTRAINT pk_drafts PRIMARY KEY (id), 
	CONSTRAINT fk_drafts_source_id FOREIGN KEY(source_id) REFERENCES sources (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('97r4thpp9b9ckbcc','sc2gtde9bbdwxykf','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null,"title":"Pennant","credit":"Ana"}',1,1,NULL,5.5);
CREATE TABLE facts (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY ("key")
);
INSERT INTO "facts" VALUES('history','b37ad442c2f1fb31d22e6b57f575677f');
INSERT INTO "facts" VALUES('instance','f9a8b0da582f0f95ab801963f12f8973');
INSERT INTO "facts" VALUES('stocked_bank','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "facts" VALUES('calendar_secret','fedc8902d5fee3f12189eff797d71724');
INSERT INTO "facts" VALUES('options','{"name": "Puzzle club"}');
INSERT INTO "facts" VALUES('url','http://127.0.0.1:39809');
CREATE TABLE forfeits (
	player_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_forfeits PRIMARY KEY (player_id, day, tier), 
	CONSTRAINT fk_forfeits_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "forfeits" VALUES('p2brd2kbd7a5gfsz','2031-03-05','medium',1930467698000);
INSERT INTO "forfeits" VALUES('mvkr558jm3cw96j4','2031-03-05','medium',1930467698000);
CREATE TABLE invites (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	label TEXT NOT NULL, 
	uses INTEGER NOT NULL, 
	max_uses INTEGER, 
	revoked BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_invites PRIMARY KEY (id), 
	CONSTRAINT uq_invites_code UNIQUE (code)
);
INSERT INTO "invites" VALUES('3f7cgpdy3qrss5w8','J8YEZNM7RQ','Class 4',0,30,0,1930467898000);
CREATE TABLE link_codes (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "link_codes" VALUES('29abdede622091d34eb6678497401da1ec720cf6fd0dd8761a6bb6f464426da5','p2brd2kbd7a5gfsz',1930468498000);
CREATE TABLE log (
	room_id TEXT NOT NULL, 
	seq BIGINT NOT NULL, 
	format INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	sender TEXT, 
	number INTEGER, 
	effect TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (room_id, seq)
);
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',1,1,1930467600000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"3657efbzs3fevt3r","mode":"mistakes","width":4,"height":4,"ranked":true,"race":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',2,1,1930467600000,0,0,NULL,NULL,'{"kind":"countdown_started"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',3,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_began"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',4,1,1930467603000,0,1,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',5,1,1930467603000,0,2,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',6,1,1930467603000,0,3,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',7,1,1930467603000,0,1,'Hd-r33Crd_Gv',1,'{"kind":"marked","stroke":"Hd-r33Crd_Gv:1","value":1,"asked":[3],"placed":[],"crossed":[3]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',8,1,1930467603000,0,1,'Hd-r33Crd_Gv',2,'{"kind":"restarted"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',9,1,1930467603000,0,2,'x08BiK9EtM4j',1,'{"kind":"marked","stroke":"x08BiK9EtM4j:1","value":1,"asked":[0,1,2,4,6,8,9,10,12],"placed":[0,1,2,4,6,8,9,10,12],"won":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',10,1,1930467603000,0,3,NULL,NULL,'{"kind":"left"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',11,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_ended"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',12,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":2,"puzzle_id":"hxp3nxdk9bhsa6rz","mode":"mistakes","width":3,"height":3}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',13,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',14,1,1930467603000,0,4,'MCZgm7XPxcSL',1,'{"kind":"marked","stroke":"MCZgm7XPxcSL:1","value":1,"asked":[6],"placed":[6]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',15,1,1930467603000,0,4,NULL,NULL,'{"kind":"taken_back","restored":[[6,0,0,0]]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',16,1,1930467603000,0,2,'x08BiK9EtM4j',2,'{"kind":"marked","stroke":"x08BiK9EtM4j:2","value":1,"asked":[0,1,5],"placed":[0],"crossed":[5],"miscoloured":[1]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',17,1,1930467603000,0,2,'x08BiK9EtM4j',3,'{"kind":"undone","stroke":"x08BiK9EtM4j:2","restored":[[0,0,0,0]]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',18,1,1930467603000,0,2,'x08BiK9EtM4j',4,'{"kind":"marked","stroke":"x08BiK9EtM4j:2","value":1,"asked":[0,1,5],"placed":[0],"redo":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',19,1,1930467603000,0,1,'Hd-r33Crd_Gv',3,'{"kind":"marked","stroke":"Hd-r33Crd_Gv:3","value":3,"asked":[4],"placed":[4]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',20,1,1930467603000,0,1,'Hd-r33Crd_Gv',4,'{"kind":"undone","stroke":"Hd-r33Crd_Gv:3","restored":[[4,0,0,0]]}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',21,1,1930467603000,0,1,NULL,NULL,'{"kind":"hinted"}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',22,1,1930467603000,0,1,'Hd-r33Crd_Gv',5,'{"kind":"declined","code":"out_of_range","reason":"The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',23,1,1930467603000,0,1,'s',1,'{"kind":"pencilled","cells":[8],"on":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',24,1,1930467603000,0,1,'s',2,'{"kind":"ticked","axis":"row","line":0,"run":0,"on":true}');
INSERT INTO "log" VALUES('wxt93zpcqdpggtef',25,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":false}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',1,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"e3zbjenntcwhvm37","mode":"mistakes","width":10,"height":15,"ranked":true}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',2,1,1930467603000,0,1,'OGJ2oozg8tG4',1,'{"kind":"marked","stroke":"OGJ2oozg8tG4:1","value":1,"asked":[0],"placed":[],"crossed":[0]}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',3,1,1930467698000,95000,1,'OGJ2oozg8tG4',2,'{"kind":"marked","stroke":"OGJ2oozg8tG4:2","value":1,"asked":[41,42,43,44,45,46,47,51,52,53,54,55,56,61,62,63,64,65,68,71,72,73,74,75,78,81,82,83,84,88,91,92,93,97,98,101,102,103,106,107,108,111,112,116,117,118,121,125,126,127,128],"placed":[41,42,43,44,45,46,47,51,52,53,54,55,56,61,62,63,64,65,68,71,72,73,74,75,78,81,82,83,84,88,91,92,93,97,98,101,102,103,106,107,108,111,112,116,117,118,121,125,126,127,128]}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',4,1,1930467698000,95000,1,'OGJ2oozg8tG4',3,'{"kind":"marked","stroke":"OGJ2oozg8tG4:3","value":2,"asked":[31,32,33,36,37,38,131,132,137,138,144,145],"placed":[31,32,33,36,37,38,131,132,137,138,144,145]}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',5,1,1930467698000,95000,1,'OGJ2oozg8tG4',4,'{"kind":"marked","stroke":"OGJ2oozg8tG4:4","value":3,"asked":[4,5,12,13,14,15,16,17,20,21,22,23,24,25,26,27,28,29,39,49,59,69,79,89,99,109,119,124,129,130,133,134,135,136,139,141,142,143,146,147,148],"placed":[4,5,12,13,14,15,16,17,20,21,22,23,24,25,26,27,28,29,39,49,59,69,79,89,99,109,119,124,129,130,133,134,135,136,139,141,142,143,146,147,148]}');
INSERT INTO "log" VALUES('w2d4c9sfj3xh38am',6,1,1930467698000,95000,1,'OGJ2oozg8tG4',5,'{"kind":"marked","stroke":"OGJ2oozg8tG4:5","value":4,"asked":[30,34,35,40,50,60,70,80,90,100,110,120],"placed":[30,34,35,40,50,60,70,80,90,100,110,120],"won":true}');
INSERT INTO "log" VALUES('66ybrrzb9rhhszhh',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"e3zbjenntcwhvm37","mode":"free","width":10,"height":15,"ranked":true}');
INSERT INTO "log" VALUES('66ybrrzb9rhhszhh',2,1,1930467698000,0,1,'Gt90HU1y5wyc',1,'{"kind":"marked","stroke":"Gt90HU1y5wyc:1","value":1,"asked":[0,1],"placed":[0,1]}');
INSERT INTO "log" VALUES('ynkdfkf2yvxb8pte',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"k6rn5npxq8rmxb7d","mode":"mistakes","width":16,"height":20}');
INSERT INTO "log" VALUES('ynkdfkf2yvxb8pte',2,1,1930467698000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('ynkdfkf2yvxb8pte',3,1,1930467698000,0,2,'TaW42OLf4U-1',1,'{"kind":"marked","stroke":"TaW42OLf4U-1:1","value":-1,"asked":[0],"placed":[0]}');
INSERT INTO "log" VALUES('ynkdfkf2yvxb8pte',4,1,1930467898000,200000,1,'5uEmgr5jottw',1,'{"kind":"marked","stroke":"5uEmgr5jottw:1","value":1,"asked":[6,7,8,9,21,22,23,24,25,26,35,36,37,38,39,40,41,42,43,44,51,52,56,57,58,59,60,67,68,70,73,75,76,83,84,91,92,99,100,102,104,105,107,108,115,116,123,124,132,139,148,149,154,155,163,164,165,166,169,170,171,172,178,179,188,189,193,194,197,199,200,202,205,206,209,212,214,215,216,218,222,224,225,231,234,238,239,240,241,247,250,254,255,256,262,263,266,271,272,287,288,303,304,305,306,307,308,309,310,311,312,313,314,315,316,317,318,319],"placed":[6,7,8,9,21,22,23,24,25,26,35,36,37,38,39,40,41,42,43,44,51,52,56,57,58,59,60,67,68,70,73,75,76,83,84,91,92,99,100,102,104,105,107,108,115,116,123,124,132,139,148,149,154,155,163,164,165,166,169,170,171,172,178,179,188,189,193,194,197,199,200,202,205,206,209,212,214,215,216,218,222,224,225,231,234,238,239,240,241,247,250,254,255,256,262,263,266,271,272,287,288,303,304,305,306,307,308,309,310,311,312,313,314,315,316,317,318,319],"won":true}');
CREATE TABLE memberships (
	group_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	joined_at BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (group_id, player_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES player_groups (id), 
	CONSTRAINT fk_memberships_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('hqjq7cjd9dhfn9qr','mvkr558jm3cw96j4',1,1930467898000);
INSERT INTO "memberships" VALUES('hqjq7cjd9dhfn9qr','p2brd2kbd7a5gfsz',2,1930467898000);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	lease_until BIGINT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
CREATE TABLE owners (
	room_id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	epoch BIGINT NOT NULL, 
	CONSTRAINT pk_owners PRIMARY KEY (room_id), 
	CONSTRAINT fk_owners_node_id FOREIGN KEY(node_id) REFERENCES nodes (id) ON DELETE CASCADE
);
CREATE TABLE places (
	board TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	result_id TEXT, 
	mode TEXT, 
	solved INTEGER NOT NULL, 
	score_ms BIGINT NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	CONSTRAINT pk_places PRIMARY KEY (board, "key"), 
	CONSTRAINT uq_places_board_holder UNIQUE (board, holder)
);
INSERT INTO "places" VALUES('rooms:2031-03-05:medium','000000000000000000002000000000000000000193046789800008830971532731967627','7wftataj5rvnanvz','7wftataj5rvnanvz','mistakes',1,200000,200000,0,0);
INSERT INTO "places" VALUES('day:2031-03-05:easy','000000000000000000001250000000000000001193046769800003138981215169812214','mvkr558jm3cw96j4','w2d4c9sfj3xh38am','mistakes',1,125000,95000,1,0);
INSERT INTO "places" VALUES('week:2031-03-03:','0000000000020000000000002000000001250000000000000001193046769800003138981215169812214','mvkr558jm3cw96j4',NULL,NULL,1,125000,95000,1,0);
CREATE TABLE plans (
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	theme TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	draft_id TEXT, 
	puzzle_id TEXT, 
	revision INTEGER, 
	bank_key TEXT, 
	bank_week TEXT, 
	passed TEXT, 
	CONSTRAINT pk_plans PRIMARY KEY (day, tier), 
	CONSTRAINT fk_plans_draft_id FOREIGN KEY(draft_id) REFERENCES drafts (id) ON DELETE SET NULL, 
	CONSTRAINT fk_plans_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO "plans" VALUES('2031-03-06','easy','batch:93kja6a7fd5b83j2','Flags','flag','97r4thpp9b9ckbcc','45wpmbssfsp4crga',1,NULL,NULL,NULL);
CREATE TABLE player_groups (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	joins INTEGER DEFAULT '0' NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_player_groups PRIMARY KEY (id), 
	CONSTRAINT uq_player_groups_invite UNIQUE (invite)
);
INSERT INTO "player_groups" VALUES('hqjq7cjd9dhfn9qr','Breakfast','xztaxvt3e4w7kkbx',2,1930467898000);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	admin BOOLEAN NOT NULL, 
	banned BOOLEAN DEFAULT 0 NOT NULL, 
	invite_id TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_invite_id FOREIGN KEY(invite_id) REFERENCES invites (id)
);
INSERT INTO "players" VALUES('mvkr558jm3cw96j4','Ana','ZMYB','{"theme":"dark"}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('p2brd2kbd7a5gfsz','Bén 🧩','6NPW','{}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('vdpbtmv5phzw4wvw','Cy','XRQ9','{}',0,1,NULL,1930467600000);
INSERT INTO "players" VALUES('zq3q4pfcq235a2vy','Admin','S4JN','{}',1,0,NULL,1930467600000);
INSERT INTO "players" VALUES('a6njbj836n962xen','Dee','3C2R','{}',0,0,NULL,1930467603000);
CREATE TABLE previews (
	origin TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_previews PRIMARY KEY (origin, player_id), 
	CONSTRAINT fk_previews_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "previews" VALUES('batch:93kja6a7fd5b83j2','zq3q4pfcq235a2vy',1930467898000);
CREATE TABLE puzzles (
	id TEXT NOT NULL, 
	shelf TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	colours INTEGER NOT NULL, 
	tier TEXT NOT NULL, 
	score FLOAT NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	copyright TEXT NOT NULL, 
	licence TEXT NOT NULL, 
	picture TEXT NOT NULL, 
	CONSTRAINT pk_puzzles PRIMARY KEY (id), 
	CONSTRAINT uq_puzzles_shelf_fingerprint UNIQUE (shelf, fingerprint)
);
INSERT INTO "puzzles" VALUES('e3zbjenntcwhvm37','dailies','afbbe70d7d34475b3b599d5eaa61704957074b71541ab19a461132cf9676397c',10,15,4,'easy',7.4,0,1930467600000,'Mirror','Twitter, Inc. and other contributors','adapted from Twemoji','CC-BY-4.0','{"grid":[[0,0,0,0,3,3,0,0,0,0],[0,0,3,3,3,3,3,3,0,0],[3,3,3,3,3,3,3,3,3,3],[4,2,2,2,4,4,2,2,2,3],[4,1,1,1,1,1,1,1,0,3],[4,1,1,1,1,1,1,0,0,3],[4,1,1,1,1,1,0,0,1,3],[4,1,1,1,1,1,0,0,1,3],[4,1,1,1,1,0,0,0,1,3],[4,1,1,1,0,0,0,1,1,3],[4,1,1,1,0,0,1,1,1,3],[4,1,1,0,0,0,1,1,1,3],[4,1,0,0,3,1,1,1,1,3],[3,2,2,3,3,3,3,2,2,3],[0,3,3,3,2,2,3,3,3,0]],"palette":["#ffffff","#bbddf5","#c1694f","#ffac33","#662113"],"reveal":null}');
INSERT INTO "puzzles" VALUES('k6rn5npxq8rmxb7d','dailies','3bb4668f5033c287e5c2f74f08c8fdadef77c5305f270cd0a0bf63270f9ba664',16,20,1,'medium',30.2,0,1930467600000,'Doctor','Microsoft Corporation','adapted from Fluent Emoji','MIT','{"grid":[[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0],[0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0],[0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0],[0,0,0,1,1,0,0,0,1,1,1,1,1,0,0,0],[0,0,0,1,1,0,1,0,0,1,0,1,1,0,0,0],[0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0],[0,0,0,1,1,0,1,0,1,1,0,1,1,0,0,0],[0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0],[0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0],[0,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0],[0,0,0,1,1,1,1,0,0,1,1,1,1,0,0,0],[0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0],[0,1,1,0,0,1,0,1,1,0,1,0,0,1,1,0],[0,1,0,0,1,0,1,1,1,0,1,0,0,0,1,0],[1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1],[1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1],[1,0,0,0,0,0,1,1,0,0,1,0,0,0,0,1],[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,0,0,0,10,10,10,10,0,0,0,0,0,0],[0,0,0,0,0,10,10,10,10,10,10,0,0,0,0,0],[0,0,0,10,10,13,13,13,10,10,10,10,10,0,0,0],[0,0,0,10,10,5,5,5,13,13,13,10,10,0,0,0],[0,0,0,10,13,5,13,5,5,13,5,13,10,0,0,0],[0,0,0,10,13,5,7,5,5,7,5,13,10,0,0,0],[0,0,0,10,13,5,13,5,10,13,5,13,10,0,0,0],[0,0,0,10,13,5,5,5,5,5,5,13,10,0,0,0],[0,0,0,0,10,5,5,8,8,5,5,13,0,0,0,0],[0,0,0,0,13,13,5,5,5,5,13,13,0,0,0,0],[0,0,0,9,9,11,13,5,5,13,11,9,9,0,0,0],[0,0,9,9,1,3,4,2,2,4,3,1,9,9,0,0],[0,9,9,1,1,11,1,12,12,1,11,1,1,9,9,0],[0,9,1,1,11,3,11,12,12,1,11,1,1,1,9,0],[9,9,1,3,1,1,3,9,4,1,11,1,1,1,9,9],[9,9,1,3,1,1,1,9,1,1,11,1,1,1,9,9],[9,1,1,6,1,1,14,9,1,1,14,6,1,1,1,9],[9,1,1,6,1,1,6,1,1,1,6,1,1,1,1,9],[9,1,1,1,1,1,1,1,1,1,1,1,1,1,1,9],[9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9]],"palette":["#ffffff","#e6e6e6","#f4aa26","#635994","#ff6723","#ffc83d","#0084ce","#7d4533","#990839","#8f8f8f","#9b6a14","#3f3a59","#a63d0d","#b5860f","#0a4f76"]}}');
INSERT INTO "puzzles" VALUES('cp6fq989hg2kcpcv','dailies','3f6b07420d1ac08a2349e1f80481011b5b2676b3d9bb33493feb4a5e4daa3d9c',25,25,1,'hard',68.3,0,1930467600000,'Face mask','Microsoft Corporation','adapted from Fluent Emoji','MIT','{"grid":[[0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0],[0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0],[0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0],[0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0],[0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0],[0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0],[0,1,1,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,0,0,0,0,1,1,0],[1,1,1,0,0,0,1,1,1,1,1,0,0,0,1,1,1,1,1,0,0,0,1,1,1],[1,1,0,0,0,0,1,1,1,1,1,0,0,0,1,1,1,1,1,0,0,0,0,1,1],[1,1,0,0,0,0,1,1,1,1,1,0,0,0,1,1,1,1,1,0,0,0,0,1,1],[1,1,1,1,0,0,1,1,1,1,0,0,0,0,0,1,1,1,1,0,0,1,1,1,1],[1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1],[1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1],[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1],[1,1,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,1,1],[1,1,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,1,1],[0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0],[0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0],[0,0,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,0,0],[0,0,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,1,0,0],[0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0],[0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0],[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,5,5,0,0,0,0,0,0,0],[0,0,0,0,0,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,0,0,0,0,0],[0,0,0,0,5,5,5,1,1,1,1,1,1,1,1,1,1,1,5,5,5,0,0,0,0],[0,0,0,5,5,5,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,5,0,0,0],[0,0,5,5,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,0,0],[0,5,5,5,1,1,2,2,2,1,1,1,1,1,1,1,2,2,2,1,1,5,5,5,0],[0,5,5,1,2,2,3,7,7,3,2,1,1,1,2,3,7,7,3,2,2,1,5,5,0],[5,5,5,1,2,2,7,7,7,7,6,1,1,1,6,7,7,7,7,2,2,1,5,5,5],[5,5,1,1,2,3,7,7,7,7,7,1,1,1,7,7,7,7,7,3,2,1,1,5,5],[6,5,1,1,2,3,7,7,7,7,7,1,1,1,7,7,7,7,7,3,2,1,1,5,6],[6,6,6,5,2,2,7,7,7,7,2,1,1,1,2,7,7,7,7,2,2,5,6,6,6],[5,6,6,6,6,6,2,6,6,6,6,6,6,6,6,6,6,6,2,6,6,6,6,6,5],[5,5,1,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,1,5,5],[5,5,1,1,1,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,1,1,1,5,5],[5,5,1,1,1,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,1,1,1,5,5],[5,5,1,1,1,2,6,6,6,6,6,6,6,6,6,6,6,6,6,2,1,1,1,5,5],[5,5,1,1,1,2,6,6,6,6,6,6,6,6,6,6,6,6,6,2,1,1,1,5,5],[0,5,5,5,5,6,2,2,2,2,2,2,2,2,2,2,2,2,2,6,5,5,5,5,0],[0,6,6,6,6,8,4,4,4,4,4,4,4,4,4,4,4,4,4,8,6,6,6,6,0],[0,0,5,5,1,2,6,6,6,6,6,6,6,6,6,6,6,6,6,2,1,5,5,0,0],[0,0,5,5,5,1,2,6,6,6,6,6,6,6,6,6,6,6,2,1,5,5,5,0,0],[0,0,0,5,5,5,1,1,1,2,2,6,6,6,2,2,1,1,1,5,5,5,0,0,0],[0,0,0,0,5,5,5,5,5,1,1,1,1,1,1,1,5,5,5,5,5,0,0,0,0],[0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,5,5,5,5,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#ffb02e","#f4f4f4","#402a32","#aeddff","#ad710e","#979797","#271b1f","#1d96ed"]}}');
INSERT INTO "puzzles" VALUES('3657efbzs3fevt3r','library','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1798179019950,'Flag','','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('hxp3nxdk9bhsa6rz','library','1bdc843c2ddd976f13970fbc5306e9aadcd1d319328ace4dd2add2b6f66d7452',3,3,3,'easy',5.1,0,1798179020143,'Träffic 🚦','','','','{"grid":[[1,2,2],[1,3,0],[1,3,3]],"palette":["#ffffff","#000000","#d62828","#1d6fd8"],"reveal":null}');
INSERT INTO "puzzles" VALUES('45wpmbssfsp4crga','dailies','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('z4kscdmmnrqcwqr2','player:zq3q4pfcq235a2vy','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
CREATE TABLE recovery_keys (
	key_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_recovery_keys PRIMARY KEY (key_hash), 
	CONSTRAINT fk_recovery_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "recovery_keys" VALUES('1444e8c0538bb7c799b935c68784d3ae6035bc4154f31932b778a8109218bd75','mvkr558jm3cw96j4',1930467898000);
CREATE TABLE results (
	room_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	voided BOOLEAN DEFAULT 0 NOT NULL, 
	score_ms BIGINT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	finished_at BIGINT NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	hints INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (room_id), 
	CONSTRAINT fk_results_room_id FOREIGN KEY(room_id) REFERENCES attempts (room_id)
);
INSERT INTO "results" VALUES('w2d4c9sfj3xh38am','2031-03-05','easy',1,0,125000,1,1930467698000,95000,0,'mistakes');
CREATE TABLE room_results (
	id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	CONSTRAINT pk_room_results PRIMARY KEY (id), 
	CONSTRAINT fk_room_results_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_results" VALUES('7wftataj5rvnanvz','ynkdfkf2yvxb8pte',1,'2031-03-05','medium');
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	code TEXT, 
	round INTEGER NOT NULL, 
	locked BOOLEAN NOT NULL, 
	hints BOOLEAN NOT NULL, 
	chat BOOLEAN NOT NULL, 
	deputy BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	percent INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES('wxt93zpcqdpggtef','shared','QEQ5Q3EP',2,1,1,1,1,1930467600000,12,1930467603000);
INSERT INTO "rooms" VALUES('w2d4c9sfj3xh38am','attempt',NULL,1,0,1,1,1,1930467603000,100,1930467698000);
INSERT INTO "rooms" VALUES('66ybrrzb9rhhszhh','attempt',NULL,1,0,1,1,1,1930467698000,1,1930467898000);
INSERT INTO "rooms" VALUES('ynkdfkf2yvxb8pte','shared','M6REQ8ZA',1,0,1,1,1,1930467698000,100,1930467898000);
CREATE TABLE rounds (
	room_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	puzzle_id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	race BOOLEAN NOT NULL, 
	first_seq BIGINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	CONSTRAINT pk_rounds PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_rounds_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT fk_rounds_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "rounds" VALUES('wxt93zpcqdpggtef',1,'3657efbzs3fevt3r','mistakes',1,1,1930467600000,1930467603000);
INSERT INTO "rounds" VALUES('wxt93zpcqdpggtef',2,'hxp3nxdk9bhsa6rz','mistakes',0,12,1930467603000,NULL);
INSERT INTO "rounds" VALUES('w2d4c9sfj3xh38am',1,'e3zbjenntcwhvm37','mistakes',0,1,1930467603000,1930467698000);
INSERT INTO "rounds" VALUES('66ybrrzb9rhhszhh',1,'e3zbjenntcwhvm37','free',0,1,1930467698000,NULL);
INSERT INTO "rounds" VALUES('ynkdfkf2yvxb8pte',1,'k6rn5npxq8rmxb7d','mistakes',0,1,1930467698000,1930467898000);
CREATE TABLE seats (
	room_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	spectator BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	joined_at BIGINT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (room_id, seat), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_seats_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "seats" VALUES('wxt93zpcqdpggtef',1,'mvkr558jm3cw96j4',0,0,1930467600000);
INSERT INTO "seats" VALUES('wxt93zpcqdpggtef',2,'p2brd2kbd7a5gfsz',0,0,1930467600000);
INSERT INTO "seats" VALUES('wxt93zpcqdpggtef',3,'vdpbtmv5phzw4wvw',0,1,1930467600000);
INSERT INTO "seats" VALUES('wxt93zpcqdpggtef',4,'a6njbj836n962xen',0,1,1930467603000);
INSERT INTO "seats" VALUES('w2d4c9sfj3xh38am',1,'mvkr558jm3cw96j4',0,0,1930467603000);
INSERT INTO "seats" VALUES('66ybrrzb9rhhszhh',1,'p2brd2kbd7a5gfsz',0,0,1930467698000);
INSERT INTO "seats" VALUES('ynkdfkf2yvxb8pte',1,'mvkr558jm3cw96j4',0,0,1930467698000);
INSERT INTO "seats" VALUES('ynkdfkf2yvxb8pte',2,'p2brd2kbd7a5gfsz',0,0,1930467698000);
CREATE TABLE snapshots (
	room_id TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (room_id), 
	CONSTRAINT fk_snapshots_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "snapshots" VALUES('wxt93zpcqdpggtef',1,'{"seq":25,"round":{"number":2,"puzzle_id":"hxp3nxdk9bhsa6rz","mode":"mistakes","size":9,"ranked":false,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,0,0,0,0,-1,0,0,0],"owners":[2,0,0,0,0,2,0,0,0],"writes":[3,0,0,0,0,2,0,0,0],"last_write":4,"filled":1,"won":false,"pencil":[8],"ticks":[["row",0,0]],"mistakes":{"2":2},"hints":{"1":1},"miscoloured":[[1,1]],"histories":{"2":{"done":[{"name":"x08BiK9EtM4j:2","value":1,"asked":[0,1,5],"write":3,"replaced":[[0,0,0,0]]}],"undone":[]},"1":{"done":[],"undone":[{"name":"Hd-r33Crd_Gv:3","value":3,"asked":[4],"write":4,"replaced":[[4,0,0,0]]}]}}}},"finishes":{}},"senders":{"Hd-r33Crd_Gv":{"seat":1,"last":5,"refused":[[5,"out_of_range","The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."]]},"x08BiK9EtM4j":{"seat":2,"last":4,"refused":[]},"MCZgm7XPxcSL":{"seat":4,"last":1,"refused":[]},"s":{"seat":1,"last":2,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('w2d4c9sfj3xh38am',1,'{"seq":6,"round":{"number":1,"puzzle_id":"e3zbjenntcwhvm37","mode":"mistakes","size":150,"ranked":true,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":95000,"games":{"0":{"cells":[0,0,0,0,3,3,0,0,0,0,0,0,3,3,3,3,3,3,0,0,3,3,3,3,3,3,3,3,3,3,4,2,2,2,4,4,2,2,2,3,4,1,1,1,1,1,1,1,0,3,4,1,1,1,1,1,1,0,0,3,4,1,1,1,1,1,0,0,1,3,4,1,1,1,1,1,0,0,1,3,4,1,1,1,1,0,0,0,1,3,4,1,1,1,0,0,0,1,1,3,4,1,1,1,0,0,1,1,1,3,4,1,1,0,0,0,1,1,1,3,4,1,0,0,3,1,1,1,1,3,3,2,2,3,3,3,3,2,2,3,0,3,3,3,2,2,3,3,3,0],"owners":[0,0,0,0,1,1,0,0,0,0,0,0,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0],"writes":[0,0,0,0,4,4,0,0,0,0,0,0,4,4,4,4,4,4,0,0,4,4,4,4,4,4,4,4,4,4,5,3,3,3,5,5,3,3,3,4,5,2,2,2,2,2,2,2,0,4,5,2,2,2,2,2,2,0,0,4,5,2,2,2,2,2,0,0,2,4,5,2,2,2,2,2,0,0,2,4,5,2,2,2,2,0,0,0,2,4,5,2,2,2,0,0,0,2,2,4,5,2,2,2,0,0,2,2,2,4,5,2,2,0,0,0,2,2,2,4,5,2,0,0,4,2,2,2,2,4,4,3,3,4,4,4,4,3,3,4,0,4,4,4,3,3,4,4,4,0],"last_write":5,"filled":116,"won":true,"pencil":[],"ticks":[],"mistakes":{"1":1},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":95000,"mistakes":1,"hints":0}}},"senders":{"OGJ2oozg8tG4":{"seat":1,"last":5,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('ynkdfkf2yvxb8pte',1,'{"seq":4,"round":{"number":1,"puzzle_id":"k6rn5npxq8rmxb7d","mode":"mistakes","size":320,"ranked":false,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":200000,"games":{"0":{"cells":[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,0,0,0,1,1,1,1,1,0,0,0,0,0,0,1,1,0,1,0,0,1,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,1,0,1,1,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,1,1,0,0,1,1,1,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,0,1,1,0,0,1,0,1,1,0,1,0,0,1,1,0,0,1,0,0,1,0,1,1,1,0,1,0,0,0,1,0,1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1,1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1,1,0,0,0,0,0,1,1,0,0,1,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"owners":[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,0,0,0,1,1,1,1,1,0,0,0,0,0,0,1,1,0,1,0,0,1,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,1,0,1,1,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,1,1,0,0,1,1,1,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,0,1,1,0,0,1,0,1,1,0,1,0,0,1,1,0,0,1,0,0,1,0,1,1,1,0,1,0,0,0,1,0,1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1,1,1,0,0,0,0,0,1,0,0,1,0,0,0,1,1,1,0,0,0,0,0,1,1,0,0,1,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1],"writes":[0,0,0,0,0,0,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,2,2,0,0,0,2,2,2,2,2,0,0,0,0,0,0,2,2,0,2,0,0,2,0,2,2,0,0,0,0,0,0,2,2,0,0,0,0,0,0,2,2,0,0,0,0,0,0,2,2,0,2,0,2,2,0,2,2,0,0,0,0,0,0,2,2,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,2,0,0,0,0,2,2,0,0,0,0,0,0,0,2,2,2,2,0,0,2,2,2,2,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,2,2,0,0,0,2,2,0,0,2,0,2,2,0,2,0,0,2,2,0,0,2,0,0,2,0,2,2,2,0,2,0,0,0,2,0,2,2,0,0,0,0,0,2,0,0,2,0,0,0,2,2,2,2,0,0,0,0,0,2,0,0,2,0,0,0,2,2,2,0,0,0,0,0,2,2,0,0,2,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2],"last_write":2,"filled":118,"won":true,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":200000,"mistakes":0,"hints":0}}},"senders":{"TaW42OLf4U-1":{"seat":2,"last":1,"refused":[]},"5uEmgr5jottw":{"seat":1,"last":1,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('66ybrrzb9rhhszhh',1,'{"seq":2,"round":{"number":1,"puzzle_id":"e3zbjenntcwhvm37","mode":"free","size":150,"ranked":true,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"owners":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"writes":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"last_write":1,"filled":2,"won":false,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{"1":{"done":[{"name":"Gt90HU1y5wyc:1","value":1,"asked":[0,1],"write":1,"replaced":[[0,0,0,0],[1,0,0,0]]}],"undone":[]}}}},"finishes":{}},"senders":{"Gt90HU1y5wyc":{"seat":1,"last":1,"refused":[]}}}');
CREATE TABLE solves (
	room_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	puzzle_id TEXT NOT NULL, 
	finished_at BIGINT NOT NULL, 
	elapsed_ms BIGINT NOT NULL, 
	mistakes INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	CONSTRAINT pk_solves PRIMARY KEY (room_id, round, seat), 
	CONSTRAINT fk_solves_puzzle_id FOREIGN KEY(puzzle_id) REFERENCES puzzles (id), 
	CONSTRAINT fk_solves_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "solves" VALUES('wxt93zpcqdpggtef',1,2,'3657efbzs3fevt3r',1930467603000,0,0,0);
INSERT INTO "solves" VALUES('w2d4c9sfj3xh38am',1,1,'e3zbjenntcwhvm37',1930467698000,95000,1,0);
INSERT INTO "solves" VALUES('ynkdfkf2yvxb8pte',1,1,'k6rn5npxq8rmxb7d',1930467898000,200000,0,0);
INSERT INTO "solves" VALUES('ynkdfkf2yvxb8pte',1,2,'k6rn5npxq8rmxb7d',1930467898000,200000,0,0);
CREATE TABLE sources (
	id TEXT NOT NULL, 
	batch_id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	name TEXT NOT NULL, 
	thumbnail TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT pk_sources PRIMARY KEY (id), 
	CONSTRAINT fk_sources_batch_id FOREIGN KEY(batch_id) REFERENCES batches (id) ON DELETE CASCADE
);
INSERT INTO "sources" VALUES('sc2gtde9bbdwxykf','93kja6a7fd5b83j2','flag','','','');
CREATE TABLE uploads (
	id TEXT NOT NULL, 
	batch_id TEXT, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	done INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	result TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	alive_at BIGINT NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id), 
	CONSTRAINT fk_uploads_batch_id FOREIGN KEY(batch_id) REFERENCES batches (id) ON DELETE CASCADE
);
CREATE INDEX ix_dailies_puzzle_id ON dailies (puzzle_id);
CREATE INDEX ix_owners_node_id ON owners (node_id);
CREATE INDEX ix_players_tag ON players (tag);
CREATE INDEX ix_room_results_room_id ON room_results (room_id);
CREATE INDEX ix_rounds_puzzle_id ON rounds (puzzle_id);
CREATE INDEX ix_sources_batch_id ON sources (batch_id);
CREATE INDEX ix_uploads_batch_id ON uploads (batch_id);
CREATE INDEX ix_attempts_player_id_day_tier ON attempts (player_id, day, tier);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_drafts_source_id ON drafts (source_id);
CREATE INDEX ix_link_codes_player_id ON link_codes (player_id);
CREATE INDEX ix_memberships_player_id ON memberships (player_id);
CREATE INDEX ix_recovery_keys_player_id ON recovery_keys (player_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_plans_draft_id ON plans (draft_id);
CREATE INDEX ix_results_day_tier ON results (day, tier);
COMMIT;
