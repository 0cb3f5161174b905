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
INSERT INTO "attempts" VALUES('mjhe65eyrtzfahq9','5stvn9kmx5bwghpt','2031-03-05','easy',1930467603000,1);
INSERT INTO "attempts" VALUES('v9bxwge4cazgbp7g','7489v2cnkq9c2g2a','2031-03-05','easy',1930467698000,1);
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
INSERT INTO "batches" VALUES('e6rtxrw6f4pqhhnh','Flags',1930467898000);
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
INSERT INTO "chat" VALUES('jp3a7kwjwwysnxfr',1,2,1930467603000,'Nearly <there> 🎉');
CREATE TABLE cleared_results (
	result_id TEXT NOT NULL, 
	CONSTRAINT pk_cleared_results PRIMARY KEY (result_id)
);
INSERT INTO "cleared_results" VALUES('mjhe65eyrtzfahq9');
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
INSERT INTO "dailies" VALUES('2031-03-05','easy','qbk45qthjrf2tgbb','Things that go bump','vampire','twemoji:vampire:15','things-that-go-bump-1',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','medium','nvgezgkktcsyn5np','Things that go bump','eye','mdi:eye:15','things-that-go-bump-1',1930467600000,0,1930528800000);
INSERT INTO "dailies" VALUES('2031-03-05','hard','sx5zmca4gjnbwpwr','Things that go bump','imp','fluent-emoji-high-contrast:smiling-face-with-horns:25','things-that-go-bump-1',1930467600000,0,1930528800000);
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
INSERT INTO "devices" VALUES('djeey6nfbtghkjgt','5stvn9kmx5bwghpt','3d89fb98c51bded4773859c36a3b11da0c744a00e1f10175a8b717fc4c482264','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('stym7tavptp5w29j','7489v2cnkq9c2g2a','3e62011e05e125e4fc3d9368ca36b5377f9377f929a16c3046a9b115bc9128b3','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('y924c8djxk9v3bec','b3vpkvnztpampq2p','6e8952d0fbdd168413d41f075ad8836d1b57711459eac647f3c510f7caaf66ff','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('cqmx5yvghztfwajr','5stvn9kmx5bwghpt','86f2897aa729d92aedbbd9535b256d50b01d2ab73523b670b088517837d99230','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('7mjs3eayds2kfpav','79ygf3ts87h5pm6b','ef1316c3790f264410d3e7a7fe8055b37a027c4eb165ab64d75f2a6e10fab051','A program',1930467600000,1930467600000);
INSERT INTO "devices" VALUES('cz2frrz7nx67dhxa','n3gnbqnahpp2b7vc','28ece7b6655e12541a7754d9b0ee6e7794ce0d708cd5932cf6b41edb183e1465','A program',1930467603000,1930467603000);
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
INSERT INTO "drafts" VALUES('h2sh26s4hga3hvxg','4myd68csm2vq76dx','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null,"title":"Pennant","credit":"Ana"}',1,1,NULL,5.5);
CREATE TABLE facts (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_facts PRIMARY KEY ("key")
);
INSERT INTO "facts" VALUES('history','0546e958c2a928896b9f7524d3f3adbe');
INSERT INTO "facts" VALUES('instance','80df1bf63c73f2627de4e619a3e0831e');
INSERT INTO "facts" VALUES('stocked_bank','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "facts" VALUES('calendar_secret','3312aba93dc673d1ebaa05d75c21636c');
INSERT INTO "facts" VALUES('options','{"name": "Puzzle club"}');
INSERT INTO "facts" VALUES('url','http://127.0.0.1:35147');
CREATE TABLE forfeits (
	player_id TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_forfeits PRIMARY KEY (player_id, day, tier), 
	CONSTRAINT fk_forfeits_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "forfeits" VALUES('7489v2cnkq9c2g2a','2031-03-05','medium',1930467698000);
INSERT INTO "forfeits" VALUES('5stvn9kmx5bwghpt','2031-03-05','medium',1930467698000);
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
INSERT INTO "invites" VALUES('36j4qpvkdnrwrtes','2GH627QB6F','Class 4',0,30,0,1930467898000);
CREATE TABLE link_codes (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (code_hash), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "link_codes" VALUES('b0f6adf7837965ac132b2b97c6ddc5a32a05ed148d6dcc646c600b7014926745','7489v2cnkq9c2g2a',1930468498000);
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
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',1,1,1930467600000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"f2ap56fkvzhn9g87","mode":"mistakes","width":4,"height":4,"ranked":true,"race":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',2,1,1930467600000,0,0,NULL,NULL,'{"kind":"countdown_started"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',3,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_began"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',4,1,1930467603000,0,1,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',5,1,1930467603000,0,2,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',6,1,1930467603000,0,3,NULL,NULL,'{"kind":"entered"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',7,1,1930467603000,0,1,'MHfSx4GNouDp',1,'{"kind":"marked","stroke":"MHfSx4GNouDp:1","value":1,"asked":[3],"placed":[],"crossed":[3]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',8,1,1930467603000,0,1,'MHfSx4GNouDp',2,'{"kind":"restarted"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',9,1,1930467603000,0,2,'t3dMvGxCkoVi',1,'{"kind":"marked","stroke":"t3dMvGxCkoVi:1","value":1,"asked":[0,1,2,4,6,8,9,10,12],"placed":[0,1,2,4,6,8,9,10,12],"won":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',10,1,1930467603000,0,3,NULL,NULL,'{"kind":"left"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',11,1,1930467603000,0,0,NULL,NULL,'{"kind":"race_ended"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',12,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":2,"puzzle_id":"tmnmnaw53pacc96j","mode":"mistakes","width":3,"height":3}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',13,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',14,1,1930467603000,0,4,'mnEZ8EFFsYyP',1,'{"kind":"marked","stroke":"mnEZ8EFFsYyP:1","value":1,"asked":[6],"placed":[6]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',15,1,1930467603000,0,4,NULL,NULL,'{"kind":"taken_back","restored":[[6,0,0,0]]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',16,1,1930467603000,0,2,'t3dMvGxCkoVi',2,'{"kind":"marked","stroke":"t3dMvGxCkoVi:2","value":1,"asked":[0,1,5],"placed":[0],"crossed":[5],"miscoloured":[1]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',17,1,1930467603000,0,2,'t3dMvGxCkoVi',3,'{"kind":"undone","stroke":"t3dMvGxCkoVi:2","restored":[[0,0,0,0]]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',18,1,1930467603000,0,2,'t3dMvGxCkoVi',4,'{"kind":"marked","stroke":"t3dMvGxCkoVi:2","value":1,"asked":[0,1,5],"placed":[0],"redo":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',19,1,1930467603000,0,1,'MHfSx4GNouDp',3,'{"kind":"marked","stroke":"MHfSx4GNouDp:3","value":3,"asked":[4],"placed":[4]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',20,1,1930467603000,0,1,'MHfSx4GNouDp',4,'{"kind":"undone","stroke":"MHfSx4GNouDp:3","restored":[[4,0,0,0]]}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',21,1,1930467603000,0,1,NULL,NULL,'{"kind":"hinted"}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',22,1,1930467603000,0,1,'MHfSx4GNouDp',5,'{"kind":"declined","code":"out_of_range","reason":"The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',23,1,1930467603000,0,1,'s',1,'{"kind":"pencilled","cells":[8],"on":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',24,1,1930467603000,0,1,'s',2,'{"kind":"ticked","axis":"row","line":0,"run":0,"on":true}');
INSERT INTO "log" VALUES('jp3a7kwjwwysnxfr',25,1,1930467603000,0,0,NULL,NULL,'{"kind":"clock_set","running":false}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',1,1,1930467603000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"qbk45qthjrf2tgbb","mode":"mistakes","width":15,"height":14,"ranked":true}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',2,1,1930467603000,0,1,'-k6kH-Yk5jWV',1,'{"kind":"marked","stroke":"-k6kH-Yk5jWV:1","value":1,"asked":[0],"placed":[],"crossed":[0]}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',3,1,1930467698000,95000,1,'-k6kH-Yk5jWV',2,'{"kind":"marked","stroke":"-k6kH-Yk5jWV:2","value":1,"asked":[6,7,8,9,19,20,21,22,23,24,25,33,34,35,36,37,38,39,40,41,48,49,52,53,54,55,56,167,168,176,177,181,182,183,184,190,191,192,193,196,197,198,199,200,201,203,204,205,206,207,208],"placed":[6,7,8,9,19,20,21,22,23,24,25,33,34,35,36,37,38,39,40,41,48,49,52,53,54,55,56,167,168,176,177,181,182,183,184,190,191,192,193,196,197,198,199,200,201,203,204,205,206,207,208]}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',4,1,1930467698000,95000,1,'-k6kH-Yk5jWV',3,'{"kind":"marked","stroke":"-k6kH-Yk5jWV:3","value":2,"asked":[50,51,63,64,65,66,67,68,69,70,71,78,79,82,85,86,94,95,96,97,98,99,100,109,110,111,113,114,115,125,129,141,142,143,156,157,158,171,172,173,186,187,188,202],"placed":[50,51,63,64,65,66,67,68,69,70,71,78,79,82,85,86,94,95,96,97,98,99,100,109,110,111,113,114,115,125,129,141,142,143,156,157,158,171,172,173,186,187,188,202]}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',5,1,1930467698000,95000,1,'-k6kH-Yk5jWV',4,'{"kind":"marked","stroke":"-k6kH-Yk5jWV:4","value":3,"asked":[62,72,75,76,77,80,81,83,84,87,88,89,91,92,93,101,102,103,106,107,108,116,117,118,122,123,124,130,131,132,137,138,139,140,144,145,146,147,153,154,155,159,160,161,169,170,174,175,185,189],"placed":[62,72,75,76,77,80,81,83,84,87,88,89,91,92,93,101,102,103,106,107,108,116,117,118,122,123,124,130,131,132,137,138,139,140,144,145,146,147,153,154,155,159,160,161,169,170,174,175,185,189]}');
INSERT INTO "log" VALUES('mjhe65eyrtzfahq9',6,1,1930467698000,95000,1,'-k6kH-Yk5jWV',5,'{"kind":"marked","stroke":"-k6kH-Yk5jWV:5","value":4,"asked":[112,127],"placed":[112,127],"won":true}');
INSERT INTO "log" VALUES('v9bxwge4cazgbp7g',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"qbk45qthjrf2tgbb","mode":"free","width":15,"height":14,"ranked":true}');
INSERT INTO "log" VALUES('v9bxwge4cazgbp7g',2,1,1930467698000,0,1,'dkE3wG1O2E9e',1,'{"kind":"marked","stroke":"dkE3wG1O2E9e:1","value":1,"asked":[0,1],"placed":[0,1]}');
INSERT INTO "log" VALUES('s55ty774aja28wnr',1,1,1930467698000,0,1,NULL,NULL,'{"kind":"round_started","number":1,"puzzle_id":"nvgezgkktcsyn5np","mode":"mistakes","width":15,"height":10}');
INSERT INTO "log" VALUES('s55ty774aja28wnr',2,1,1930467698000,0,0,NULL,NULL,'{"kind":"clock_set","running":true}');
INSERT INTO "log" VALUES('s55ty774aja28wnr',3,1,1930467698000,0,2,'i5ys7NJYeXw3',1,'{"kind":"marked","stroke":"i5ys7NJYeXw3:1","value":-1,"asked":[0],"placed":[0]}');
INSERT INTO "log" VALUES('s55ty774aja28wnr',4,1,1930467898000,200000,1,'OnKg4aBjybDx',1,'{"kind":"marked","stroke":"OnKg4aBjybDx:1","value":1,"asked":[4,5,6,7,8,9,10,17,18,19,20,21,22,23,24,25,26,27,31,32,33,34,40,41,42,43,45,46,47,48,51,52,53,56,57,58,59,60,61,62,63,65,66,67,68,69,71,72,73,74,75,76,77,78,80,81,82,83,84,86,87,88,89,90,91,92,93,96,97,98,101,102,103,104,106,107,108,109,115,116,117,118,122,123,124,125,126,127,128,129,130,131,132,139,140,141,142,143,144,145],"placed":[4,5,6,7,8,9,10,17,18,19,20,21,22,23,24,25,26,27,31,32,33,34,40,41,42,43,45,46,47,48,51,52,53,56,57,58,59,60,61,62,63,65,66,67,68,69,71,72,73,74,75,76,77,78,80,81,82,83,84,86,87,88,89,90,91,92,93,96,97,98,101,102,103,104,106,107,108,109,115,116,117,118,122,123,124,125,126,127,128,129,130,131,132,139,140,141,142,143,144,145],"won":true}');
CREATE TABLE memberships (
	group_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	joined_at BIGINT NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (group_id, player_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES player_groups (id), 
	CONSTRAINT fk_memberships_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('5tvn4g8ps2t3e9b7','5stvn9kmx5bwghpt',1,1930467898000);
INSERT INTO "memberships" VALUES('5tvn4g8ps2t3e9b7','7489v2cnkq9c2g2a',2,1930467898000);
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
INSERT INTO "places" VALUES('rooms:2031-03-05:medium','000000000000000000002000000000000000000193046789800018179518592015857097','4rdg3xzgkzsrhy7m','4rdg3xzgkzsrhy7m','mistakes',1,200000,200000,0,0);
INSERT INTO "places" VALUES('day:2031-03-05:easy','000000000000000000001250000000000000001193046769800014384641125599850637','5stvn9kmx5bwghpt','mjhe65eyrtzfahq9','mistakes',1,125000,95000,1,0);
INSERT INTO "places" VALUES('week:2031-03-03:','0000000000020000000000002000000001250000000000000001193046769800014384641125599850637','5stvn9kmx5bwghpt',NULL,NULL,1,125000,95000,1,0);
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
INSERT INTO "plans" VALUES('2031-03-06','easy','batch:e6rtxrw6f4pqhhnh','Flags','flag','h2sh26s4hga3hvxg','kxhq68d4b59ryaxw',1,NULL,NULL,NULL);
CREATE TABLE player_groups (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	joins INTEGER DEFAULT '0' NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_player_groups PRIMARY KEY (id), 
	CONSTRAINT uq_player_groups_invite UNIQUE (invite)
);
INSERT INTO "player_groups" VALUES('5tvn4g8ps2t3e9b7','Breakfast','v9zmtbz7b7y8jzy2',2,1930467898000);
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
INSERT INTO "players" VALUES('5stvn9kmx5bwghpt','Ana','Z8ZZ','{"theme":"dark"}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('7489v2cnkq9c2g2a','Bén 🧩','87YB','{}',0,0,NULL,1930467600000);
INSERT INTO "players" VALUES('b3vpkvnztpampq2p','Cy','65F6','{}',0,1,NULL,1930467600000);
INSERT INTO "players" VALUES('79ygf3ts87h5pm6b','Admin','9DPV','{}',1,0,NULL,1930467600000);
INSERT INTO "players" VALUES('n3gnbqnahpp2b7vc','Dee','N8GT','{}',0,0,NULL,1930467603000);
CREATE TABLE previews (
	origin TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_previews PRIMARY KEY (origin, player_id), 
	CONSTRAINT fk_previews_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "previews" VALUES('batch:e6rtxrw6f4pqhhnh','79ygf3ts87h5pm6b',1930467898000);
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
INSERT INTO "puzzles" VALUES('qbk45qthjrf2tgbb','dailies','b5f1b67285e6bed4dfe7af44c1fdf443d1f0d127c5b45fb88746929c20ce6aa3',15,14,4,'easy',8.3,0,1930467600000,'Vampire','Twitter, Inc. and other contributors','adapted from Twemoji','CC-BY-4.0','{"grid":[[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0],[0,0,0,0,1,1,1,1,1,1,1,0,0,0,0],[0,0,0,1,1,1,1,1,1,1,1,1,0,0,0],[0,0,0,1,1,2,2,1,1,1,1,1,0,0,0],[0,0,3,2,2,2,2,2,2,2,2,2,3,0,0],[3,3,3,2,2,3,3,2,3,3,2,2,3,3,3],[0,3,3,3,2,2,2,2,2,2,2,3,3,3,0],[0,3,3,3,2,2,2,4,2,2,2,3,3,3,0],[0,0,3,3,3,2,0,4,0,2,3,3,3,0,0],[0,0,3,3,3,3,2,2,2,3,3,3,3,0,0],[0,0,0,3,3,3,2,2,2,3,3,3,0,0,0],[0,0,1,1,3,3,2,2,2,3,3,1,1,0,0],[0,1,1,1,1,3,2,2,2,3,1,1,1,1,0],[0,1,1,1,1,1,1,2,1,1,1,1,1,1,0]],"palette":["#ffffff","#292f33","#ffdc5d","#be1931","#c1694f"],"reveal":null}');
INSERT INTO "puzzles" VALUES('nvgezgkktcsyn5np','dailies','43f44f51dad04a19d9844fa1929e227491c8f7fa6a78d6eaad27ddcec3fef387',15,10,1,'medium',42.8,0,1930467600000,'Eye','Pictogrammers','adapted from Material Design Icons','Apache-2.0','{"grid":[[0,0,0,0,1,1,1,1,1,1,1,0,0,0,0],[0,0,1,1,1,1,1,1,1,1,1,1,1,0,0],[0,1,1,1,1,0,0,0,0,0,1,1,1,1,0],[1,1,1,1,0,0,1,1,1,0,0,1,1,1,1],[1,1,1,1,0,1,1,1,1,1,0,1,1,1,1],[1,1,1,1,0,1,1,1,1,1,0,1,1,1,1],[1,1,1,1,0,0,1,1,1,0,0,1,1,1,1],[0,1,1,1,1,0,0,0,0,0,1,1,1,1,0],[0,0,1,1,1,1,1,1,1,1,1,1,1,0,0],[0,0,0,0,1,1,1,1,1,1,1,0,0,0,0]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,0,2,2,2,2,2,2,2,0,0,0,0],[0,0,2,2,2,2,2,2,2,2,2,2,2,0,0],[0,3,3,3,3,1,1,1,1,1,3,3,3,3,0],[3,3,3,3,1,1,3,3,3,1,1,3,3,3,3],[4,4,4,4,1,4,4,4,4,4,1,4,4,4,4],[4,4,4,4,1,4,4,4,4,4,1,4,4,4,4],[5,5,5,5,1,1,5,5,5,1,1,5,5,5,5],[0,5,5,5,5,1,1,1,1,1,5,5,5,5,0],[0,0,6,6,6,6,6,6,6,6,6,6,6,0,0],[0,0,0,0,6,6,6,6,6,6,6,0,0,0,0]],"palette":["#ffffff","#dbe9fa","#3765e1","#2568de","#1f6fd0","#1c74be","#1a76ac"]}}');
INSERT INTO "puzzles" VALUES('sx5zmca4gjnbwpwr','dailies','5a2b0af2f6588dad05b2721842a5ceb0a06c975b06fde9de818b9d00366015a4',25,25,1,'hard',69.4,0,1930467600000,'Imp','Microsoft Corporation','adapted from Fluent Emoji','MIT','{"grid":[[0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1],[1,1,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0,1,1],[1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1],[1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1],[1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1],[1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1],[1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1],[0,1,1,1,1,0,1,1,0,0,1,0,0,0,1,0,0,1,1,0,1,1,1,1,0],[1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1],[1,1,0,0,0,0,0,0,1,1,1,0,0,0,1,1,1,0,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,0,0,1,1,0,0,0,1,1,0,0,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,1,1,1,1,0,0,0,1,1,1,1,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1],[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1],[1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1],[0,1,1,0,0,0,0,1,1,0,0,0,0,0,0,0,1,1,0,0,0,0,1,1,0],[0,1,1,1,0,0,0,1,1,1,1,0,0,0,1,1,1,1,0,0,0,1,1,1,0],[0,0,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,0,0],[0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0,0,0,1,1,1,0,0,0],[0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,0,0,0,0],[0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0],[0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#000000"],"reveal":{"grid":[[0,0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,0,0,0,0,0,0,0,0,0],[4,0,0,0,0,0,4,4,4,4,4,4,4,4,4,4,4,4,4,0,0,0,0,0,4],[4,4,0,0,0,4,4,4,1,1,1,1,1,1,1,1,1,4,4,4,0,0,0,4,4],[4,4,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4],[4,4,4,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4,4],[4,4,4,4,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4,4,4],[4,4,4,4,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4,4,4],[4,4,4,4,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,4,4,4,4,4],[0,4,4,4,4,1,4,5,1,1,4,1,1,1,4,1,1,5,4,1,4,4,4,4,0],[4,1,1,1,1,1,1,5,5,1,1,1,1,1,1,1,5,5,1,1,1,1,1,1,4],[4,4,1,1,1,2,2,2,5,5,5,1,1,1,5,5,5,2,2,2,1,1,1,4,4],[4,4,1,1,2,2,2,2,2,5,5,1,1,1,5,5,2,2,2,2,2,1,1,4,4],[4,4,1,1,2,2,2,2,2,2,2,1,1,1,2,2,2,2,2,2,2,1,1,4,4],[4,4,1,2,2,2,2,5,5,5,2,2,1,2,2,5,5,5,2,2,2,2,1,4,4],[4,4,1,2,2,2,2,5,5,5,5,2,1,2,5,5,5,5,2,2,2,2,1,4,4],[4,4,1,1,2,2,2,5,5,5,2,1,1,1,2,5,5,5,2,2,2,1,1,4,4],[4,4,1,1,2,2,2,2,2,2,2,1,1,1,2,2,2,2,2,2,2,1,1,4,4],[4,4,4,1,1,1,2,2,2,1,1,1,1,1,1,1,2,2,2,1,1,1,4,4,4],[0,4,4,1,1,1,1,4,4,1,1,1,1,1,1,1,4,4,1,1,1,1,4,4,0],[0,4,4,4,1,1,1,4,4,4,4,1,1,1,4,4,4,4,1,1,1,4,4,4,0],[0,0,4,4,4,1,1,3,5,4,4,4,4,4,4,4,5,3,1,1,4,4,4,0,0],[0,0,0,4,4,4,1,3,3,3,3,5,4,5,3,3,3,3,1,4,4,4,0,0,0],[0,0,0,0,4,4,4,4,1,3,3,3,3,3,3,3,1,4,4,4,4,0,0,0,0],[0,0,0,0,0,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,0,0,0,0,0],[0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4,4,0,0,0,0,0,0,0,0]],"palette":["#ffffff","#8c42b3","#ffffff","#402a32","#552e6a","#271b1f"]}}');
INSERT INTO "puzzles" VALUES('f2ap56fkvzhn9g87','library','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1798174692292,'Flag','','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('tmnmnaw53pacc96j','library','1bdc843c2ddd976f13970fbc5306e9aadcd1d319328ace4dd2add2b6f66d7452',3,3,3,'easy',5.1,0,1798174693238,'Träffic 🚦','','','','{"grid":[[1,2,2],[1,3,0],[1,3,3]],"palette":["#ffffff","#000000","#d62828","#1d6fd8"],"reveal":null}');
INSERT INTO "puzzles" VALUES('kxhq68d4b59ryaxw','dailies','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
INSERT INTO "puzzles" VALUES('wyf3pbapew9nrzjf','player:79ygf3ts87h5pm6b','783544394805f7b4d5307266104904c1c20680f63b6f56beacb6f37fa1a27fa4',4,4,1,'easy',5.5,0,1930467898000,'Pennant','Ana','','','{"grid":[[1,1,1,0],[1,0,1,0],[1,1,1,0],[1,0,0,0]],"palette":["#ffffff","#000000"],"reveal":null}');
CREATE TABLE recovery_keys (
	key_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_recovery_keys PRIMARY KEY (key_hash), 
	CONSTRAINT fk_recovery_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "recovery_keys" VALUES('70f2f50c700850dc1ac1dfd16c32343440f9e921cc9d06be797e09544d0be803','5stvn9kmx5bwghpt',1930467898000);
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
INSERT INTO "results" VALUES('mjhe65eyrtzfahq9','2031-03-05','easy',1,0,125000,1,1930467698000,95000,0,'mistakes');
CREATE TABLE room_results (
	id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	day TEXT NOT NULL, 
	tier TEXT NOT NULL, 
	CONSTRAINT pk_room_results PRIMARY KEY (id), 
	CONSTRAINT fk_room_results_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "room_results" VALUES('4rdg3xzgkzsrhy7m','s55ty774aja28wnr',1,'2031-03-05','medium');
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
INSERT INTO "rooms" VALUES('jp3a7kwjwwysnxfr','shared','54EZYE4P',2,1,1,1,1,1930467600000,12,1930467603000);
INSERT INTO "rooms" VALUES('mjhe65eyrtzfahq9','attempt',NULL,1,0,1,1,1,1930467603000,100,1930467698000);
INSERT INTO "rooms" VALUES('v9bxwge4cazgbp7g','attempt',NULL,1,0,1,1,1,1930467698000,1,1930467898000);
INSERT INTO "rooms" VALUES('s55ty774aja28wnr','shared','76A9FBSK',1,0,1,1,1,1930467698000,100,1930467898000);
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
INSERT INTO "rounds" VALUES('jp3a7kwjwwysnxfr',1,'f2ap56fkvzhn9g87','mistakes',1,1,1930467600000,1930467603000);
INSERT INTO "rounds" VALUES('jp3a7kwjwwysnxfr',2,'tmnmnaw53pacc96j','mistakes',0,12,1930467603000,NULL);
INSERT INTO "rounds" VALUES('mjhe65eyrtzfahq9',1,'qbk45qthjrf2tgbb','mistakes',0,1,1930467603000,1930467698000);
INSERT INTO "rounds" VALUES('v9bxwge4cazgbp7g',1,'qbk45qthjrf2tgbb','free',0,1,1930467698000,NULL);
INSERT INTO "rounds" VALUES('s55ty774aja28wnr',1,'nvgezgkktcsyn5np','mistakes',0,1,1930467698000,1930467898000);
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
INSERT INTO "seats" VALUES('jp3a7kwjwwysnxfr',1,'5stvn9kmx5bwghpt',0,0,1930467600000);
INSERT INTO "seats" VALUES('jp3a7kwjwwysnxfr',2,'7489v2cnkq9c2g2a',0,0,1930467600000);
INSERT INTO "seats" VALUES('jp3a7kwjwwysnxfr',3,'b3vpkvnztpampq2p',0,1,1930467600000);
INSERT INTO "seats" VALUES('jp3a7kwjwwysnxfr',4,'n3gnbqnahpp2b7vc',0,1,1930467603000);
INSERT INTO "seats" VALUES('mjhe65eyrtzfahq9',1,'5stvn9kmx5bwghpt',0,0,1930467603000);
INSERT INTO "seats" VALUES('v9bxwge4cazgbp7g',1,'7489v2cnkq9c2g2a',0,0,1930467698000);
INSERT INTO "seats" VALUES('s55ty774aja28wnr',1,'5stvn9kmx5bwghpt',0,0,1930467698000);
INSERT INTO "seats" VALUES('s55ty774aja28wnr',2,'7489v2cnkq9c2g2a',0,0,1930467698000);
CREATE TABLE snapshots (
	room_id TEXT NOT NULL, 
	format INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_snapshots PRIMARY KEY (room_id), 
	CONSTRAINT fk_snapshots_room_id FOREIGN KEY(room_id) REFERENCES rooms (id)
);
INSERT INTO "snapshots" VALUES('jp3a7kwjwwysnxfr',1,'{"seq":25,"round":{"number":2,"puzzle_id":"tmnmnaw53pacc96j","mode":"mistakes","size":9,"ranked":false,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,0,0,0,0,-1,0,0,0],"owners":[2,0,0,0,0,2,0,0,0],"writes":[3,0,0,0,0,2,0,0,0],"last_write":4,"filled":1,"won":false,"pencil":[8],"ticks":[["row",0,0]],"mistakes":{"2":2},"hints":{"1":1},"miscoloured":[[1,1]],"histories":{"2":{"done":[{"name":"t3dMvGxCkoVi:2","value":1,"asked":[0,1,5],"write":3,"replaced":[[0,0,0,0]]}],"undone":[]},"1":{"done":[],"undone":[{"name":"MHfSx4GNouDp:3","value":3,"asked":[4],"write":4,"replaced":[[4,0,0,0]]}]}}}},"finishes":{}},"senders":{"MHfSx4GNouDp":{"seat":1,"last":5,"refused":[[5,"out_of_range","The cell (9, 9) is outside the grid, which has rows 0 to 2 and columns 0 to 2."]]},"t3dMvGxCkoVi":{"seat":2,"last":4,"refused":[]},"mnEZ8EFFsYyP":{"seat":4,"last":1,"refused":[]},"s":{"seat":1,"last":2,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('mjhe65eyrtzfahq9',1,'{"seq":6,"round":{"number":1,"puzzle_id":"qbk45qthjrf2tgbb","mode":"mistakes","size":210,"ranked":true,"started_at":1930467603000,"race":null,"time_limit":null,"elapsed_ms":95000,"games":{"0":{"cells":[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,2,2,1,1,1,1,1,0,0,0,0,0,3,2,2,2,2,2,2,2,2,2,3,0,0,3,3,3,2,2,3,3,2,3,3,2,2,3,3,3,0,3,3,3,2,2,2,2,2,2,2,3,3,3,0,0,3,3,3,2,2,2,4,2,2,2,3,3,3,0,0,0,3,3,3,2,0,4,0,2,3,3,3,0,0,0,0,3,3,3,3,2,2,2,3,3,3,3,0,0,0,0,0,3,3,3,2,2,2,3,3,3,0,0,0,0,0,1,1,3,3,2,2,2,3,3,1,1,0,0,0,1,1,1,1,3,2,2,2,3,1,1,1,1,0,0,1,1,1,1,1,1,2,1,1,1,1,1,1,0],"owners":[0,0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,0,1,0,1,1,1,1,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0],"writes":[0,0,0,0,0,0,2,2,2,2,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,2,2,3,3,2,2,2,2,2,0,0,0,0,0,4,3,3,3,3,3,3,3,3,3,4,0,0,4,4,4,3,3,4,4,3,4,4,3,3,4,4,4,0,4,4,4,3,3,3,3,3,3,3,4,4,4,0,0,4,4,4,3,3,3,5,3,3,3,4,4,4,0,0,0,4,4,4,3,0,5,0,3,4,4,4,0,0,0,0,4,4,4,4,3,3,3,4,4,4,4,0,0,0,0,0,4,4,4,3,3,3,4,4,4,0,0,0,0,0,2,2,4,4,3,3,3,4,4,2,2,0,0,0,2,2,2,2,4,3,3,3,4,2,2,2,2,0,0,2,2,2,2,2,2,3,2,2,2,2,2,2,0],"last_write":5,"filled":147,"won":true,"pencil":[],"ticks":[],"mistakes":{"1":1},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":95000,"mistakes":1,"hints":0}}},"senders":{"-k6kH-Yk5jWV":{"seat":1,"last":5,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('s55ty774aja28wnr',1,'{"seq":4,"round":{"number":1,"puzzle_id":"nvgezgkktcsyn5np","mode":"mistakes","size":150,"ranked":false,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":200000,"games":{"0":{"cells":[0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,0,0,0,0,0,1,1,1,1,0,1,1,1,1,0,0,1,1,1,0,0,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,1,1,1,0,0,1,1,1,1,0,1,1,1,1,0,0,0,0,0,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0],"owners":[0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,0,0,0,0,0,1,1,1,1,0,1,1,1,1,0,0,1,1,1,0,0,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,1,1,1,1,1,0,1,1,1,1,1,1,1,1,0,0,1,1,1,0,0,1,1,1,1,0,1,1,1,1,0,0,0,0,0,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0],"writes":[0,0,0,0,2,2,2,2,2,2,2,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,2,2,0,0,0,2,2,2,2,0,0,0,0,0,2,2,2,2,0,2,2,2,2,0,0,2,2,2,0,0,2,2,2,2,2,2,2,2,0,2,2,2,2,2,0,2,2,2,2,2,2,2,2,0,2,2,2,2,2,0,2,2,2,2,2,2,2,2,0,0,2,2,2,0,0,2,2,2,2,0,2,2,2,2,0,0,0,0,0,2,2,2,2,0,0,0,2,2,2,2,2,2,2,2,2,2,2,0,0,0,0,0,0,2,2,2,2,2,2,2,0,0,0,0],"last_write":2,"filled":100,"won":true,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{}}},"finishes":{"0":{"elapsed_ms":200000,"mistakes":0,"hints":0}}},"senders":{"i5ys7NJYeXw3":{"seat":2,"last":1,"refused":[]},"OnKg4aBjybDx":{"seat":1,"last":1,"refused":[]}}}');
INSERT INTO "snapshots" VALUES('v9bxwge4cazgbp7g',1,'{"seq":2,"round":{"number":1,"puzzle_id":"qbk45qthjrf2tgbb","mode":"free","size":210,"ranked":true,"started_at":1930467698000,"race":null,"time_limit":null,"elapsed_ms":0,"games":{"0":{"cells":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"owners":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"writes":[1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"last_write":1,"filled":2,"won":false,"pencil":[],"ticks":[],"mistakes":{},"hints":{},"miscoloured":[],"histories":{"1":{"done":[{"name":"dkE3wG1O2E9e:1","value":1,"asked":[0,1],"write":1,"replaced":[[0,0,0,0],[1,0,0,0]]}],"undone":[]}}}},"finishes":{}},"senders":{"dkE3wG1O2E9e":{"seat":1,"last":1,"refused":[]}}}');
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
INSERT INTO "solves" VALUES('jp3a7kwjwwysnxfr',1,2,'f2ap56fkvzhn9g87',1930467603000,0,0,0);
INSERT INTO "solves" VALUES('mjhe65eyrtzfahq9',1,1,'qbk45qthjrf2tgbb',1930467698000,95000,1,0);
INSERT INTO "solves" VALUES('s55ty774aja28wnr',1,1,'nvgezgkktcsyn5np',1930467898000,200000,0,0);
INSERT INTO "solves" VALUES('s55ty774aja28wnr',1,2,'nvgezgkktcsyn5np',1930467898000,200000,0,0);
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
INSERT INTO "sources" VALUES('4myd68csm2vq76dx','e6rtxrw6f4pqhhnh','flag','','','');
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
