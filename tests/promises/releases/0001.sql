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
INSERT INTO "attempts" VALUES('tavywjrhf93narht','7decnx4ejsbszerq','2031-03-05','easy',1930467603000,1);
INSERT INTO "attempts" VALUES('rkwmawk8zyy9dpqn','k53pby24raa5asme','2031-03-05','easy',1930467698000,1);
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
INSERT INTO "batches" VALUES('dgvg7azkbtkjhtxh','Flags',1930467898000);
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
INSERT INTO "chat" VALUES('ycbet6n7tpn9z3a7',1,2,1930467603000,'Nearly <there> 🎉');
CREATE TABLE cleared_results (
	result_id TEXT NOT NULL, 
	CONSTRAINT pk_cleared_results PRIMARY KEY (result_id)
);
INSERT INTO "cleared_results" VALUES('tavywjrhf93narht');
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
INSERT INTO "dailies" VALUES('2031-03-05','easy','9x2ezd29amnegvte','Fruit and vegetables','avocado','ph:avocado-fill:14','fruit-and-vegetables-1',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','medium','m44d72snh9w25et2','Fruit and vegetables','beans','twemoji:beans:20','fruit-and-vegetables-1',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','hard','44j4pjb95x2ejk32','Fruit and vegetables','carrot','fluent-emoji-high-contrast:carrot:25','fruit-and-vegetables-1',1930467600000,0,1930528800000);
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
INSERT INTO "devices" VALUES('jmhnkd4rdpfxj8cs','7decnx4ejsbszerq','e8c93e8de67243f2d0a72e7ab55cffc4f1616ccddd7d9b861478e2f4f1fe4e24','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('28xnsxtyzdevr3ja','k53pby24raa5asme','c7dafda34cd4b16f92c58a468dadfefd0baa84e7081420959f9595385d8a1ce7','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('bph95bpasrwczn7q','ky2tyrveekm5bk8f','0ec1f8d9a425c8a4b3ffa30a1abe29442ba0ad04ba08566d23171e10420f67a7','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('pws9gmx3x74z2zqy','7decnx4ejsbszerq','c9f69d0c16f00f51389294adbe8ebff239f2c6e889ef33f584820eb2c2133efd','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('zqsfvc5vetwn8t7k','9eekda2ybhes2jgz','3e627d3bb6d2ef9d10da84335befc31271eb84c0b4f6edfdac60a82ee324a819','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('frjckd33ncqdz2s8','hthf9rmgaq9v9e4a','799eb6134d50302a7e4973f198bee2fca97f6816c097ab6df457724119f9bdf0','A program',1930467603000,1930467603000);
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
INSERT INTO "drafts" VALUES('xt52ge4davk6gqaq','fpppgsn36h9chp3k','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null,"title":"Pennant","credit":"Ana"}',1,1,NULL,5.5);
CREATE TABLE facts (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY ("key")
);
INSERT INTO "facts" VALUES('history','b4223db1a24535432e04abcbc00db773');
INSERT INTO "facts" VALUES('instance','81e38704c62d77bf42af895fc6603436');
INSERT INTO "facts" VALUES('stocked_bank','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "facts" VALUES('calendar_secret','19689f69113c17e5c06a3e945bfc59bf');
INSERT INTO "facts" VALUES('options','{"name": "Puzzle club"}');
INSERT INTO "facts" VALUES('url','http://127.0.0.1:43869');
CREATE TABLE forfeits (
	player_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_forfeits PRIMARY KEY (player_id, day, tier), 
	CONSTRAINT fk_forfeits_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "forfeits" VALUES('k53pby24raa5asme','2031-03-05','medium',1930467698000);
INSERT INTO "forfeits" VALUES('7decnx4ejsbszerq','2031-03-05','medium',1930467698000);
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
INSERT INTO "invites" VALUES('rzeybs7gtfrtd6zj','JR7TJDH2DX','Class 4',0,30,0,1930467898000);
CREATE TABLE link_codes (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "link_codes" VALUES('cc0605e1141263a059f8fda43cee570accc68add0d79536be8e3f60727291cb4','k53pby24raa5asme',1930468498000);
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
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',1,1,1930467600000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"9eewj8cpq2rjx654","mode":"mistakes","width":4,"height":4,"ranked":true,"race":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',2,1,1930467600000,0,0,NULL,NULL,'{"kind":"countdown_started"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',3,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_began"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',4,1,1930467603000,0,1,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',5,1,1930467603000,0,2,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',6,1,1930467603000,0,3,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',7,1,1930467603000,0,1,'mIl71iPaeJqH',1,'{"kind":"marked","stroke":"mIl71iPaeJqH:1","value":1,"asked":[3],"placed":[],"crossed":[3]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',8,1,1930467603000,0,1,'mIl71iPaeJqH',2,'{"kind":"restarted"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',9,1,1930467603000,0,2,'SYoGJhGEFVBp',1,'{"kind":"marked","stroke":"SYoGJhGEFVBp:1","value":1,"asked":[0,1,2,4,6,8,9,10,12],"placed":[0,1,2,4,6,8,9,10,12],"won":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',10,1,1930467603000,0,3,NULL,NULL,'{"kind":"left"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',11,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_ended"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',12,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":2,"puzzle_id":"pnxdy4b3chnbg42z","mode":"mistakes","width":3,"height":3}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',13,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',14,1,1930467603000,0,4,'lYiLJIGJaEgh',1,'{"kind":"marked","stroke":"lYiLJIGJaEgh:1","value":1,"asked":[6],"placed":[6]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',15,1,1930467603000,0,4,NULL,NULL,'{"kind":"taken_back","restored":[[6,0,0,0]]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',16,1,1930467603000,0,2,'SYoGJhGEFVBp',2,'{"kind":"marked","stroke":"SYoGJhGEFVBp:2","value":1,"asked":[0,1,5],"placed":[0],"crossed":[5],"miscoloured":[1]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',17,1,1930467603000,0,2,'SYoGJhGEFVBp',3,'{"kind":"undone","stroke":"SYoGJhGEFVBp:2","restored":[[0,0,0,0]]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',18,1,1930467603000,0,2,'SYoGJhGEFVBp',4,'{"kind":"marked","stroke":"SYoGJhGEFVBp:2","value":1,"asked":[0,1,5],"placed":[0],"redo":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',19,1,1930467603000,0,1,'mIl71iPaeJqH',3,'{"kind":"marked","stroke":"mIl71iPaeJqH:3","value":3,"asked":[4],"placed":[4]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',20,1,1930467603000,0,1,'mIl71iPaeJqH',4,'{"kind":"undone","stroke":"mIl71iPaeJqH:3","restored":[[4,0,0,0]]}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',21,1,1930467603000,0,1,NULL,NULL,'{"kind":"hinted"}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',22,1,1930467603000,0,1,'mIl71iPaeJqH',5,'{"kind":"declined","code":"out_of_range","reason":"The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',23,1,1930467603000,0,1,'s',1,'{"kind":"pencilled","cells":[8],"on":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',24,1,1930467603000,0,1,'s',2,'{"kind":"ticked","axis":"row","line":0,"run":0,"on":true}');
INSERT INTO "log" VALUES('ycbet6n7tpn9z3a7',25,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":false}');
INSERT INTO "log" VALUES('tavywjrhf93narht',1,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"9x2ezd29amnegvte","mode":"mistakes","width":11,"height":14,"ranked":true}');
INSERT INTO "log" VALUES('tavywjrhf93narht',2,1,1930467603000,0,1,'OK-3UQjcdCCY',1,'{"kind":"marked","stroke":"OK-3UQjcdCCY:1","value":1,"asked":[0],"placed":[],"crossed":[0]}');
INSERT INTO "log" VALUES('tavywjrhf93narht',3,1,1930467698000,95000,1,'OK-3UQjcdCCY',2,'{"kind":"marked","stroke":"OK-3UQjcdCCY:2","value":1,"asked":[3,4,5,6,7,13,14,15,16,17,18,19,24,25,26,27,28,29,30,34,35,36,37,38,39,40,41,42,45,46,47,48,49,50,51,52,53,56,57,58,59,60,61,62,63,64,66,67,68,69,70,72,73,74,75,76,77,78,79,85,86,87,88,89,90,96,97,98,99,100,101,107,108,109,110,111,112,113,117,118,119,120,122,123,124,125,126,127,128,129,130,134,135,136,137,138,139,140,146,147,148,149,150],"placed":[3,4,5,6,7,13,14,15,16,17,18,19,24,25,26,27,28,29,30,34,35,36,37,38,39,40,41,42,45,46,47,48,49,50,51,52,53,56,57,58,59,60,61,62,63,64,66,67,68,69,70,72,73,74,75,76,77,78,79,85,86,87,88,89,90,96,97,98,99,100,101,107,108,109,110,111,112,113,117,118,119,120,122,123,124,125,126,127,128,129,130,134,135,136,137,138,139,140,146,147,148,149,150],"won":true}');
INSERT INTO "log" VALUES('rkwmawk8zyy9dpqn',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"9x2ezd29amnegvte","mode":"free","width":11,"height":14,"ranked":true}');
INSERT INTO "log" VALUES('rkwmawk8zyy9dpqn',2,1,1930467698000,0,1,'wqmvFLdR2YP0',1,'{"kind":"marked","stroke":"wqmvFLdR2YP0:1","value":1,"asked":[0,1],"placed":[0,1]}');
INSERT INTO "log" VALUES('8ex2dwxpegy2482g',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"m44d72snh9w25et2","mode":"mistakes","width":19,"height":20}');
INSERT INTO "log" VALUES('8ex2dwxpegy2482g',2,1,1930467698000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('8ex2dwxpegy2482g',3,1,1930467698000,0,2,'dr7IfzUEWaL7',1,'{"kind":"marked","stroke":"dr7IfzUEWaL7:1","value":-1,"asked":[0],"placed":[0]}');
INSERT INTO "log" VALUES('8ex2dwxpegy2482g',4,1,1930467898000,200000,1,'cfw0Wc8DDBs8',1,'{"kind":"marked","stroke":"cfw0Wc8DDBs8:1","value":1,"asked":[12,13,14,15,30,31,32,33,34,49,50,51,52,53,54,62,63,64,68,69,70,71,72,73,80,81,82,83,84,87,88,89,90,91,93,99,100,101,102,103,106,107,108,109,110,112,117,118,119,120,121,122,125,126,127,128,129,130,131,132,138,139,140,141,145,146,147,148,149,150,151,154,156,157,158,159,160,165,166,167,168,169,170,172,173,174,175,176,177,178,179,184,185,186,187,188,189,191,192,193,194,195,196,197,205,206,207,209,210,211,212,213,214,215,216,229,230,231,232,233,234,248,249,250,251,252,259,260,261,262,263,273,274,275,276,279,280,281,282,283,291,292,293,294,295,296,297,298,299,300,301,302,310,311,312,313,314,315,316,317,318,319,320,321,329,330,331,332,333,334,335,336,337,338,339,349,350,351,352,353,354,355,356,357,369,370,371,372,373,374],"placed":[12,13,14,15,30,31,32,33,34,49,50,51,52,53,54,62,63,64,68,69,70,71,72,73,80,81,82,83,84,87,88,89,90,91,93,99,100,101,102,103,106,107,108,109,110,112,117,118,119,120,121,122,125,126,127,128,129,130,131,132,138,139,140,141,145,146,147,148,149,150,151,154,156,157,158,159,160,165,166,167,168,169,170,172,173,174,175,176,177,178,179,184,185,186,187,188,189,191,192,193,194,195,196,197,205,206,207,209,210,211,212,213,214,215,216,229,230,231,232,233,234,248,249,250,251,252,259,260,261,262,263,273,274,275,276,279,280,281,282,283,291,292,293,294,295,296,297,298,299,300,301,302,310,311,312,313,314,315,316,317,318,319,320,321,329,330,331,332,333,334,335,336,337,338,339,349,350,351,352,353,354,355,356,357,369,370,371,372,373,374]}');
INSERT INTO "log" VALUES('8ex2dwxpegy2482g',5,1,1930467898000,200000,1,'cfw0Wc8DDBs8',2,'{"kind":"marked","stroke":"cfw0Wc8DDBs8:2","value":2,"asked":[92,111,136,137,155,277,278],"placed":[92,111,136,137,155,277,278],"won":true}');
CREATE TABLE memberships (
	group_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	joined_at BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (group_id, player_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES player_groups (id), 
	CONSTRAINT fk_memberships_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('bjqx8r4jpra7t5ee','7decnx4ejsbszerq',1,1930467898000);
INSERT INTO "memberships" VALUES('bjqx8r4jpra7t5ee','k53pby24raa5asme',2,1930467898000);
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
INSERT INTO "places" VALUES('rooms:2031-03-05:medium','000000000000000000002000000000000000000193046789800017425530494473760385','7z6a84yfcvwtb4ab','7z6a84yfcvwtb4ab','mistakes',1,200000,200000,0,0);
INSERT INTO "places" VALUES('day:2031-03-05:easy','000000000000000000001250000000000000001193046769800017930782937533478695','7decnx4ejsbszerq','tavywjrhf93narht','mistakes',1,125000,95000,1,0);
INSERT INTO "places" VALUES('week:2031-03-03:','0000000000020000000000002000000001250000000000000001193046769800017930782937533478695','7decnx4ejsbszerq',NULL,NULL,1,125000,95000,1,0);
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
INSERT INTO "plans" VALUES('2031-03-06','easy','batch:dgvg7azkbtkjhtxh','Flags','flag','xt52ge4davk6gqaq','r9nwa5298tra88pz',1,NULL,NULL,NULL);
CREATE TABLE player_groups (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	joins INTEGER DEFAULT '0' NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_player_groups PRIMARY KEY (id), 
	CONSTRAINT uq_player_groups_invite UNIQUE (invite)
);
INSERT INTO "player_groups" VALUES('bjqx8r4jpra7t5ee','Breakfast','56saby6k3s2wnrx4',2,1930467898000);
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
INSERT INTO "players" VALUES('7decnx4ejsbszerq','Ana','R75R','{"theme":"dark"}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('k53pby24raa5asme','Bén 🧩','ZP4C','{}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('ky2tyrveekm5bk8f','Cy','DNG2','{}',0,1,NULL,1930467600000);
INSERT INTO "players" VALUES('9eekda2ybhes2jgz','Admin','DN9H','{}',1,0,NULL,1930467600000);
INSERT INTO "players" VALUES('hthf9rmgaq9v9e4a','Dee','FPG7','{}',0,0,NULL,1930467603000);
CREATE TABLE previews (
	origin TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_previews PRIMARY KEY (origin, player_id), 
	CONSTRAINT fk_previews_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "previews" VALUES('batch:dgvg7azkbtkjhtxh','9eekda2ybhes2jgz',1930467898000);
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
INSERT INTO "puzzles" VALUES('9x2ezd29amnegvte','dailies','c510a19fd603b2585192764ccf1b14f4343c0d174dd911fd8e49adefa8f1470e',11,14,1,'easy',13.0,0,1930467600000,'Avocado','Phosphor Icons','adapted from Phosphor','MIT','{"grid":[[0,0,0,1,1,1,1,1,0,0,0],[0,0,1,1,1,1,1,1,1,0,0],[0,0,1,1,1,1,1,1,1,0,0],[0,1,1,1,1,1,1,1,1,1,0],[0,1,1,1,1,1,1,1,1,1,0],[0,1,1,1,1,1,1,1,1,1,0],[1,1,1,1,1,0,1,1,1,1,1],[1,1,1,0,0,0,0,0,1,1,1],[1,1,1,0,0,0,0,0,1,1,1],[1,1,1,0,0,0,0,0,1,1,1],[1,1,1,1,0,0,0,1,1,1,1],[0,1,1,1,1,1,1,1,1,1,0],[0,0,1,1,1,1,1,1,1,0,0],[0,0,0,1,1,1,1,1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,2,2,2,2,2,0,0,0],[0,0,2,2,2,2,2,2,2,0,0],[0,0,2,2,2,2,2,2,2,0,0],[0,3,3,3,3,3,3,3,3,3,0],[0,3,3,3,3,3,3,3,3,3,0],[0,3,3,3,3,3,3,3,3,3,0],[4,4,4,4,4,1,4,4,4,4,4],[4,4,4,1,1,1,1,1,4,4,4],[4,4,4,1,1,1,1,1,4,4,4],[5,5,5,1,1,1,1,1,5,5,5],[5,5,5,5,1,1,1,5,5,5,5],[0,5,5,5,5,5,5,5,5,5,0],[0,0,6,6,6,6,6,6,6,0,0],[0,0,0,6,6,6,6,6,0,0,0]],"palette":["#ffffff","#e0f5e5","#39b06b","#34a058","#2f9147","#2a8238","#25722a"]}}');
INSERT INTO "puzzles" VALUES('m44d72snh9w25et2','dailies','7526be064d35976ad532534781746b41af0b2ec302ead477f80757d8b4bc1c6e',19,20,2,'medium',37.3,0,1930467600000,'Beans','Twitter, Inc. and other contributors','adapted from Twemoji','CC-BY-4.0','{"grid":[[0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0],[0,0,0,0,0,1,1,1,0,0,0,1,1,1,1,1,1,0,0],[0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,2,1,0],[0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,2,1,0],[0,0,0,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1],[0,0,0,2,2,1,1,1,1,0,0,0,1,1,1,1,1,1,1],[0,0,1,2,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1],[0,1,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1],[0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,0],[1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0],[0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0],[0,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,0,0],[0,0,0,0,0,0,0,1,1,1,1,2,2,1,1,1,1,1,0],[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0],[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0],[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0],[0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0],[0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0]],"palette":["#ffffff","#ca694d","#f6cfb2"],"reveal":null}');
INSERT INTO "puzzles" VALUES('44j4pjb95x2ejk32','dailies','b14dc67b23b45c43cfab48704f8db4650e5663608d546f10ae907536680dcda2',25,25,1,'hard',65.8,0,1930467600000,'Carrot','Microsoft Corporation','adapted from Fluent Emoji','MIT','{"grid":[[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,0,0,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1],[0,0,0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,1,1,1,1,1,1,1,1],[0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1],[0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,1,1,0,1,1,1,1,1,1],[0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,1,1,0,1,1,1,1,0],[0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0,0],[0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0],[0,0,0,1,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0],[0,0,0,1,1,0,0,1,1,1,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0],[0,0,1,1,0,0,0,1,1,1,0,0,0,1,1,1,0,0,0,1,1,0,0,0,0],[0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,1,1,0,0,0,0],[0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,1,1,0,0,0,0],[0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0],[0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0,0],[0,1,1,0,0,0,1,1,1,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0],[1,1,0,0,0,0,1,1,1,1,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0],[1,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0],[1,1,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,5],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,5],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,5,5,5,5,5,5,5,5,5],[0,0,0,0,0,0,0,4,4,4,4,4,4,4,0,5,5,5,5,5,5,5,5,5,5],[0,0,0,0,0,0,4,4,4,4,4,4,4,4,5,2,5,5,5,5,5,5,5,5,5],[0,0,0,0,0,4,4,4,1,1,1,1,1,4,4,5,2,5,5,5,5,5,5,5,5],[0,0,0,0,0,4,4,1,1,1,1,1,1,1,4,4,5,5,5,5,5,5,5,5,5],[0,0,0,0,4,4,1,1,1,1,1,1,1,1,1,4,4,5,2,5,5,5,5,5,5],[0,0,0,0,6,4,1,1,1,1,1,1,1,1,1,1,4,4,5,2,5,5,5,5,0],[0,0,0,0,6,6,4,1,1,1,1,1,1,1,1,1,1,4,4,5,0,0,0,0,0],[0,0,0,4,6,6,6,4,1,1,1,1,1,1,1,1,1,1,4,4,0,0,0,0,0],[0,0,0,4,4,3,6,6,4,1,1,1,1,1,1,1,1,1,1,4,4,0,0,0,0],[0,0,0,4,4,1,3,6,6,4,1,1,1,6,6,1,1,1,1,4,4,0,0,0,0],[0,0,4,4,1,1,1,6,6,6,1,1,1,6,6,6,1,1,1,4,4,0,0,0,0],[0,0,4,4,1,1,1,1,3,1,1,1,1,3,6,6,6,1,1,4,4,0,0,0,0],[0,0,4,4,1,1,1,1,1,1,1,1,1,1,3,6,6,6,1,4,4,0,0,0,0],[0,4,4,1,1,1,1,1,1,1,1,1,1,1,1,3,6,6,6,4,4,0,0,0,0],[0,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,3,6,6,6,0,0,0,0,0],[0,4,4,1,1,1,6,4,4,1,1,1,1,1,4,4,4,6,6,0,0,0,0,0,0],[4,4,1,1,1,1,6,6,6,4,1,4,4,4,4,4,4,0,0,0,0,0,0,0,0],[4,4,1,1,1,1,3,6,6,6,4,4,4,4,0,0,0,0,0,0,0,0,0,0,0],[4,4,1,1,1,4,4,6,6,6,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[4,4,4,4,4,4,4,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,4,4,4,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#ff822d","#00d26a","#ff6723","#ac4e0e","#0a7842","#a63d0d"]}}');
INSERT INTO "puzzles" VALUES('9eewj8cpq2rjx654','library','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1798175723262,'Flag','','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('pnxdy4b3chnbg42z','library','1bdc843c2ddd976f13970fbc5306e9aadcd1d319328ace4dd2add2b6f66d7452',3,3,3,'easy',5.1,0,1798175723424,'Träffic 🚦','','','','{"grid":[[1,2,2],[1,3,0],[1,3,3]],"palette":["#ffffff","#000000","#d62828","#1d6fd8"],"reveal":null}');
INSERT INTO "puzzles" VALUES('r9nwa5298tra88pz','dailies','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('x2dpqwjq6ntz4rr3','player:9eekda2ybhes2jgz','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
CREATE TABLE recovery_keys (
	key_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_recovery_keys PRIMARY KEY (key_hash), 
	CONSTRAINT fk_recovery_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "recovery_keys" VALUES('d4e18bc2676d2b2cefdb0a4cf4ab40367eb3fd287f61a72104beaec3de5a1007','7decnx4ejsbszerq',1930467898000);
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
INSERT INTO "results" VALUES('tavywjrhf93narht','2031-03-05','easy',1,0,125000,1,1930467698000,95000,0,'mistakes');
CREATE TABLE room_results (
	id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	CONSTRAINT pk_room_results PRIMARY KEY (id), 
	CONSTRAINT fk_room_results_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_results" VALUES('7z6a84yfcvwtb4ab','8ex2dwxpegy2482g',1,'2031-03-05','medium');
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
INSERT INTO "rooms" VALUES('ycbet6n7tpn9z3a7','shared','96ARNYXS',2,1,1,1,1,1930467600000,12,1930467603000);
INSERT INTO "rooms" VALUES('tavywjrhf93narht','attempt',NULL,1,0,1,1,1,1930467603000,100,1930467698000);
INSERT INTO "rooms" VALUES('rkwmawk8zyy9dpqn','attempt',NULL,1,0,1,1,1,1930467698000,1,1930467898000);
INSERT INTO "rooms" VALUES('8ex2dwxpegy2482g','shared','ERQP959R',1,0,1,1,1,1930467698000,100,1930467898000);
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
INSERT INTO "rounds" VALUES('ycbet6n7tpn9z3a7',1,'9eewj8cpq2rjx654','mistakes',1,1,1930467600000,1930467603000);
INSERT INTO "rounds" VALUES('ycbet6n7tpn9z3a7',2,'pnxdy4b3chnbg42z','mistakes',0,12,1930467603000,NULL);
INSERT INTO "rounds" VALUES('tavywjrhf93narht',1,'9x2ezd29amnegvte','mistakes',0,1,1930467603000,1930467698000);
INSERT INTO "rounds" VALUES('rkwmawk8zyy9dpqn',1,'9x2ezd29amnegvte','free',0,1,1930467698000,NULL);
INSERT INTO "rounds" VALUES('8ex2dwxpegy2482g',1,'m44d72snh9w25et2','mistakes',0,1,1930467698000,1930467898000);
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
INSERT INTO "seats" VALUES('ycbet6n7tpn9z3a7',1,'7decnx4ejsbszerq',0,0,1930467600000);
INSERT INTO "seats" VALUES('ycbet6n7tpn9z3a7',2,'k53pby24raa5asme',0,0,1930467600000);
INSERT INTO "seats" VALUES('ycbet6n7tpn9z3a7',3,'ky2tyrveekm5bk8f',0,1,1930467600000);
INSERT INTO "seats" VALUES('ycbet6n7tpn9z3a7',4,'hthf9rmgaq9v9e4a',0,1,1930467603000);
INSERT INTO "seats" VALUES('tavywjrhf93narht',1,'7decnx4ejsbszerq',0,0,1930467603000);
INSERT INTO "seats" VALUES('rkwmawk8zyy9dpqn',1,'k53pby24raa5asme',0,0,1930467698000);
INSERT INTO "seats" VALUES('8ex2dwxpegy2482g',1,'7decnx4ejsbszerq',0,0,1930467698000);
INSERT INTO "seats" VALUES('8ex2dwxpegy2482g',2,'k53pby24raa5asme',0,0,1930467698000);
CREATE TABLE snapshots (
	room_id TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (room_id), 
	CONSTRAINT fk_snapshots_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "snapshots" VALUES('ycbet6n7tpn9z3a7',1,'{"seq":25,"round":{"number":2,"puzzle_id":"pnxdy4b3chnbg42z","mode":"mistakes","size":9,"ranked":false,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,0,0,0,0,-1,0,0,0],"owners":[2,0,0,0,0,2,0,0,0],"writes":[3,0,0,0,0,2,0,0,0],"last_write":4,"filled":1,"won":false,"pencil":[8],"ticks":[["row",0,0]],"mistakes":{"2":2},"hints":{"1":1},"miscoloured":[[1,1]],"histories":{"2":{"done":[{"name":"SYoGJhGEFVBp:2","value":1,"asked":[0,1,5],"write":3,"replaced":[[0,0,0,0]]}],"undone":[]},"1":{"done":[],"undone":[{"name":"mIl71iPaeJqH:3","value":3,"asked":[4],"write":4,"replaced":[[4,0,0,0]]}]}}}},"finishes":{}},"senders":{"mIl71iPaeJqH":{"seat":1,"last":5,"refused":[[5,"out_of_range","The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."]]},"SYoGJhGEFVBp":{"seat":2,"last":4,"refused":[]},"lYiLJIGJaEgh":{"seat":4,"last":1,"refused":[]},"s":{"seat":1,"last":2,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('tavywjrhf93narht',1,'{"seq":3,"round":{"number":1,"puzzle_id":"9x2ezd29amnegvte","mode":"mistakes","size":154,"ranked":true,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":95000,"games":{"0":{"cells":[0,0,0,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,0,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,0,0,0],"owners":[0,0,0,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,1,1,1,1,0,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,0,0,0],"writes":[0,0,0,2,2,2,2,2,0,0,0,0,0,2,2,2,2,2,2,2,0,0,0,0,2,2,2,2,2,2,2,0,0,0,2,2,2,2,2,2,2,2,2,0,0,2,2,2,2,2,2,2,2,2,0,0,2,2,2,2,2,2,2,2,2,0,2,2,2,2,2,0,2,2,2,2,2,2,2,2,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0,2,2,2,2,2,2,2,0,0,0,2,2,2,2,0,2,2,2,2,2,2,2,2,2,0,0,0,2,2,2,2,2,2,2,0,0,0,0,0,2,2,2,2,2,0,0,0],"last_write":2,"filled":103,"won":true,"pencil":[],"ticks":[],"mistakes":{"1":1},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":95000,"mistakes":1,"hints":0}}},"senders":{"OK-3UQjcdCCY":{"seat":1,"last":2,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('8ex2dwxpegy2482g',1,'{"seq":5,"round":{"number":1,"puzzle_id":"m44d72snh9w25et2","mode":"mistakes","size":380,"ranked":false,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":200000,"games":{"0":{"cells":[0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,2,1,0,0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,2,1,0,0,0,0,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,0,0,0,2,2,1,1,1,1,0,0,0,1,1,1,1,1,1,1,0,0,1,2,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,2,2,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0],"owners":[0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,0,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0],"writes":[0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,0,0,0,2,2,2,2,2,2,0,0,0,0,0,0,2,2,2,2,2,0,0,2,2,2,2,2,3,2,0,0,0,0,0,2,2,2,2,2,0,0,2,2,2,2,2,3,2,0,0,0,0,2,2,2,2,2,2,0,0,2,2,2,2,2,2,2,2,0,0,0,3,3,2,2,2,2,0,0,0,2,2,2,2,2,2,2,0,0,2,3,2,2,2,2,2,0,0,0,0,2,2,2,2,2,2,0,2,2,2,2,2,2,2,2,0,0,0,0,2,2,2,2,2,2,0,2,2,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,0,2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,0,0,0,0,0,0,2,2,2,2,2,0,0,0,0,0,0,0,0,0,2,2,2,2,3,3,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,0,0,0,0,0],"last_write":3,"filled":197,"won":true,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":200000,"mistakes":0,"hints":0}}},"senders":{"dr7IfzUEWaL7":{"seat":2,"last":1,"refused":[]},"cfw0Wc8DDBs8":{"seat":1,"last":2,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('rkwmawk8zyy9dpqn',1,'{"seq":2,"round":{"number":1,"puzzle_id":"9x2ezd29amnegvte","mode":"free","size":154,"ranked":true,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"owners":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"writes":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"last_write":1,"filled":2,"won":false,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{"1":{"done":[{"name":"wqmvFLdR2YP0:1","value":1,"asked":[0,1],"write":1,"replaced":[[0,0,0,0],[1,0,0,0]]}],"undone":[]}}}},"finishes":{}},"senders":{"wqmvFLdR2YP0":{"seat":1,"last":1,"refused":[]}}}');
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
INSERT INTO "solves" VALUES('ycbet6n7tpn9z3a7',1,2,'9eewj8cpq2rjx654',1930467603000,0,0,0);
INSERT INTO "solves" VALUES('tavywjrhf93narht',1,1,'9x2ezd29amnegvte',1930467698000,95000,1,0);
INSERT INTO "solves" VALUES('8ex2dwxpegy2482g',1,1,'m44d72snh9w25et2',1930467898000,200000,0,0);
INSERT INTO "solves" VALUES('8ex2dwxpegy2482g',1,2,'m44d72snh9w25et2',1930467898000,200000,0,0);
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
INSERT INTO "sources" VALUES('fpppgsn36h9chp3k','dgvg7azkbtkjhtxh','flag','','','');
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
