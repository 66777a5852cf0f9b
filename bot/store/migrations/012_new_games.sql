-- Four ids are now our own. Whatever is stored under them is an outside game's, and must not be
-- played by our rules. It waits under the id that the changelog tells its host to give that game.
UPDATE standings SET game = game || '-outside'
    WHERE game IN ('hearts', 'spades', 'euchre', 'gin-rummy');
UPDATE daily_deals SET game = game || '-outside'
    WHERE game IN ('hearts', 'spades', 'euchre', 'gin-rummy');

UPDATE tables SET state = REPLACE(state, '"game":"hearts"', '"game":"hearts-outside"')
    WHERE state LIKE '%"game":"hearts"%';
UPDATE tables SET state = REPLACE(state, '"game":"spades"', '"game":"spades-outside"')
    WHERE state LIKE '%"game":"spades"%';
UPDATE tables SET state = REPLACE(state, '"game":"euchre"', '"game":"euchre-outside"')
    WHERE state LIKE '%"game":"euchre"%';
UPDATE tables SET state = REPLACE(state, '"game":"gin-rummy"', '"game":"gin-rummy-outside"')
    WHERE state LIKE '%"game":"gin-rummy"%';

UPDATE nights SET state = REPLACE(state, '"game":"hearts"', '"game":"hearts-outside"')
    WHERE state LIKE '%"game":"hearts"%';
UPDATE nights SET state = REPLACE(state, '"game":"spades"', '"game":"spades-outside"')
    WHERE state LIKE '%"game":"spades"%';
UPDATE nights SET state = REPLACE(state, '"game":"euchre"', '"game":"euchre-outside"')
    WHERE state LIKE '%"game":"euchre"%';
UPDATE nights SET state = REPLACE(state, '"game":"gin-rummy"', '"game":"gin-rummy-outside"')
    WHERE state LIKE '%"game":"gin-rummy"%';

UPDATE house_rules SET state = REPLACE(state, '"hearts": {', '"hearts-outside": {')
    WHERE state LIKE '%"hearts": {%';
UPDATE house_rules SET state = REPLACE(state, '"spades": {', '"spades-outside": {')
    WHERE state LIKE '%"spades": {%';
UPDATE house_rules SET state = REPLACE(state, '"euchre": {', '"euchre-outside": {')
    WHERE state LIKE '%"euchre": {%';
UPDATE house_rules SET state = REPLACE(state, '"gin-rummy": {', '"gin-rummy-outside": {')
    WHERE state LIKE '%"gin-rummy": {%';
