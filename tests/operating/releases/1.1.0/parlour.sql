SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.activity (
    id bigint NOT NULL,
    user_id character varying NOT NULL,
    kind character varying NOT NULL,
    text character varying NOT NULL,
    session_id character varying,
    at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.activity_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.activity_id_seq OWNED BY public.activity.id;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.challenge_players (
    id bigint NOT NULL,
    challenge_id character varying NOT NULL,
    user_id character varying NOT NULL,
    name character varying NOT NULL,
    named_by character varying NOT NULL,
    name_key character varying,
    code character varying,
    start_key character varying,
    start_request character varying,
    removed boolean DEFAULT false NOT NULL,
    listed boolean DEFAULT false NOT NULL,
    begun integer NOT NULL,
    late integer NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    points integer NOT NULL,
    tries integer NOT NULL,
    hints integer NOT NULL,
    milliseconds bigint NOT NULL,
    charged_tries integer DEFAULT 0 NOT NULL,
    charged_tries_squared integer DEFAULT 0 NOT NULL
);
CREATE SEQUENCE public.challenge_players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.challenge_players_id_seq OWNED BY public.challenge_players.id;
CREATE TABLE public.challenge_rounds (
    challenge_id character varying NOT NULL,
    number integer NOT NULL,
    secret json NOT NULL,
    play json NOT NULL
);
CREATE TABLE public.challenges (
    id character varying NOT NULL,
    game character varying NOT NULL,
    level character varying NOT NULL,
    author_id character varying,
    author_chose boolean NOT NULL,
    day date,
    created_at timestamp with time zone NOT NULL,
    max_tries integer DEFAULT 0 NOT NULL,
    max_hints integer DEFAULT 0 NOT NULL,
    stake integer DEFAULT 0 NOT NULL,
    start_key character varying,
    start_request character varying,
    rounds integer DEFAULT 1 NOT NULL,
    ends_at timestamp with time zone,
    seed character varying,
    code character varying,
    title character varying,
    by_roster boolean DEFAULT false NOT NULL,
    private boolean DEFAULT false NOT NULL,
    locked boolean DEFAULT false NOT NULL,
    live_round integer,
    seconds integer,
    round_opened_at timestamp with time zone,
    round_ends_at timestamp with time zone,
    next_id character varying,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.counters (
    key character varying NOT NULL,
    user_id character varying,
    uses integer NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.game_sessions (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    game character varying NOT NULL,
    level character varying NOT NULL,
    mode character varying NOT NULL,
    ranked boolean NOT NULL,
    pack_id character varying,
    challenge_id character varying,
    nickname character varying,
    start_key character varying,
    start_request character varying,
    created_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    status character varying NOT NULL,
    play json NOT NULL,
    secret json NOT NULL,
    question json NOT NULL,
    revealed boolean NOT NULL,
    move_keys json NOT NULL,
    score integer,
    tries_used integer,
    hints_used integer,
    finished_at timestamp with time zone,
    max_tries integer DEFAULT 0 NOT NULL,
    max_hints integer DEFAULT 0 NOT NULL,
    stake integer DEFAULT 0 NOT NULL,
    round integer,
    points integer,
    late boolean DEFAULT false NOT NULL,
    day date
);
CREATE TABLE public.pack_notes (
    pack_id character varying NOT NULL,
    warnings json NOT NULL,
    left_out json NOT NULL
);
CREATE TABLE public.packs (
    id character varying NOT NULL,
    owner_id character varying NOT NULL,
    name character varying NOT NULL,
    size integer NOT NULL,
    extra_keys character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    start_key character varying,
    start_request character varying,
    accents_count boolean DEFAULT false NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    edit_key character varying,
    edit_request character varying
);
CREATE TABLE public.phrase_blocks (
    pack_id character varying NOT NULL,
    number integer NOT NULL,
    lines bytea NOT NULL
);
CREATE TABLE public.recent_draws (
    user_id character varying NOT NULL,
    pack_id character varying NOT NULL,
    positions json NOT NULL,
    pack_version integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.standings (
    user_id character varying NOT NULL,
    game character varying NOT NULL,
    level character varying NOT NULL,
    period character varying NOT NULL,
    since character varying NOT NULL,
    kind character varying NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    points bigint NOT NULL
);
CREATE TABLE public.tallies (
    user_id character varying NOT NULL,
    game character varying NOT NULL,
    level character varying NOT NULL,
    ranked boolean NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    points bigint NOT NULL,
    current_streak integer NOT NULL,
    best_streak integer NOT NULL,
    wins_by_tries json NOT NULL,
    unfinished integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.tokens (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    digest character varying NOT NULL,
    name character varying,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone NOT NULL
);
CREATE TABLE public.users (
    id character varying NOT NULL,
    kind character varying NOT NULL,
    username character varying NOT NULL,
    username_key character varying NOT NULL,
    password_hash character varying,
    created_at timestamp with time zone NOT NULL,
    signup_key character varying,
    seat_of character varying,
    deleted boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY public.activity ALTER COLUMN id SET DEFAULT nextval('public.activity_id_seq'::regclass);
ALTER TABLE ONLY public.challenge_players ALTER COLUMN id SET DEFAULT nextval('public.challenge_players_id_seq'::regclass);
INSERT INTO public.activity VALUES (1, 'yZOzx112kL10OHE7', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '7DZg1kQTPLcYRrKx', '2026-12-25 12:00:00.273451+00');
INSERT INTO public.activity VALUES (2, 'yZOzx112kL10OHE7', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '0Io2ZId3c1qWCq8F', '2026-12-25 12:00:00.325225+00');
INSERT INTO public.activity VALUES (3, 'yZOzx112kL10OHE7', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'CXkbKAEp2SYbow6X', '2026-12-25 12:00:00.358269+00');
INSERT INTO public.activity VALUES (4, 'yZOzx112kL10OHE7', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'T4K02c50oGeDKCsi', '2026-12-25 12:00:00.383132+00');
INSERT INTO public.activity VALUES (5, 'yZOzx112kL10OHE7', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'cHl72gzIwNEYrzB5', '2026-12-25 12:00:00.412231+00');
INSERT INTO public.activity VALUES (6, 'yZOzx112kL10OHE7', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '4vvH4SQj0B3OV6Va', '2026-12-25 12:00:00.440143+00');
INSERT INTO public.activity VALUES (7, 'yZOzx112kL10OHE7', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'xYOKzu9lP8IBEB1b', '2026-12-25 12:00:00.465988+00');
INSERT INTO public.activity VALUES (8, 'yZOzx112kL10OHE7', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', '0CsmYQoMhxd6QL8H', '2026-12-25 12:00:00.494924+00');
INSERT INTO public.activity VALUES (9, 'yZOzx112kL10OHE7', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'qRh4PGE2WOnCuNRs', '2026-12-25 12:00:00.528353+00');
INSERT INTO public.activity VALUES (10, 'yZOzx112kL10OHE7', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'Id0otI76x7i72fmi', '2026-12-25 12:00:00.555432+00');
INSERT INTO public.activity VALUES (11, 'yZOzx112kL10OHE7', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'NS8Cj8nlbbt8m0p4', '2026-12-25 12:00:00.608419+00');
INSERT INTO public.activity VALUES (12, 'yZOzx112kL10OHE7', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '83qCw9d4MJ4BHAq5', '2026-12-25 12:00:00.637453+00');
INSERT INTO public.activity VALUES (13, 'yZOzx112kL10OHE7', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'AANW772bT4DXB1LF', '2026-12-25 12:00:02.807936+00');
INSERT INTO public.activity VALUES (14, 'yZOzx112kL10OHE7', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'w0H4DoN1A7QgHmy6', '2026-12-25 12:00:02.833215+00');
INSERT INTO public.activity VALUES (15, 'yZOzx112kL10OHE7', 'rules', 'You read the rules, which sets you apart from most of our guests.', NULL, '2026-12-25 12:00:02.852617+00');
INSERT INTO public.activity VALUES (16, 'dlatyAOLtCLIWrAC', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'RcwtlS5Hlks7tFuO', '2026-12-25 12:00:03.004162+00');
INSERT INTO public.activity VALUES (17, 'lzEpXbn6LWrNrQmB', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'KfrxFCkII5YbOlkH', '2026-12-25 12:00:03.092202+00');
INSERT INTO public.activity VALUES (18, 'lzEpXbn6LWrNrQmB', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'axIL465tUExOBta1', '2026-12-25 12:00:03.151475+00');
INSERT INTO public.activity VALUES (19, 'HjDtfopH1bdjV77G', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '0pVZwAEGkNKwTX85', '2026-12-25 12:00:03.231655+00');
INSERT INTO public.activity VALUES (20, 'lzEpXbn6LWrNrQmB', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'yikQWhrl8GLx788r', '2026-12-25 12:00:03.289996+00');
INSERT INTO public.activity VALUES (21, 'lzEpXbn6LWrNrQmB', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '5BoQnJWOFjPytQee', '2026-12-25 12:00:03.408117+00');
INSERT INTO public.activity VALUES (22, 'lzEpXbn6LWrNrQmB', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'qaIm3J8Gh0urwwMK', '2026-12-25 12:00:03.445704+00');
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.challenge_players VALUES (1, '8COFBR1d9vt8qnDW', 'lzEpXbn6LWrNrQmB', 'Back row', 'default', 'back row', NULL, NULL, NULL, false, true, 1, 0, 1, 0, 0, 0, 0, 0, 6, 36);
INSERT INTO public.challenge_players VALUES (2, 'OkCM3ksG91uqC6ka', 'lzEpXbn6LWrNrQmB', 'Back row', 'default', 'back row', NULL, NULL, NULL, false, true, 1, 0, 1, 0, 0, 0, 0, 0, 5, 25);
INSERT INTO public.challenge_players VALUES (3, 'sLka4n2EqfKuHs9i', 'HjDtfopH1bdjV77G', 'Otter', 'author', 'otter', 'JP4EW9Y4HA', NULL, NULL, false, true, 2, 0, 1, 1, 200, 0, 0, 14, 0, 0);
INSERT INTO public.challenge_players VALUES (4, 'IWcweyrSntigJ9mz', 'lzEpXbn6LWrNrQmB', 'guest-e11eb286', 'default', 'guest-e11eb286', NULL, NULL, NULL, false, true, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.challenge_players VALUES (5, '6TGDmlzF450NU9l7', 'LxcNXV9RWPIhgUFe', 'Heron', 'player', 'heron', NULL, NULL, NULL, false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.challenge_players VALUES (6, 'eNylvKcaBWw55o4J', 'LxcNXV9RWPIhgUFe', 'Heron', 'player', 'heron', NULL, NULL, NULL, false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.challenge_players VALUES (7, 'eNylvKcaBWw55o4J', 'lzEpXbn6LWrNrQmB', 'guest-e11eb286', 'default', 'guest-e11eb286', NULL, NULL, NULL, false, true, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.challenge_players VALUES (8, 'FAHwsMOLlVNhTrRH', 'lzEpXbn6LWrNrQmB', 'guest-e11eb286', 'default', 'guest-e11eb286', NULL, NULL, NULL, false, false, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.challenge_rounds VALUES ('FAHwsMOLlVNhTrRH', 1, '29', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('FIuCffAZ7600DryI', 1, '"Stinging nettles"', '{"setup":{"template":"________ _______","category":"Nature","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":15,"written_length":15,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('pow65Ra50RuO60TM', 1, '["magenta","cyan","magenta","magenta"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('8COFBR1d9vt8qnDW', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('OkCM3ksG91uqC6ka', 1, '10', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('SdsDdOmDKtSGnYL5', 1, '"Vacuum cleaner"', '{"setup":{"template":"______ _______","category":"Around the house","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":13,"written_length":13,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('fsvUgcXWDPxkn2zJ', 1, '["cyan","red","red","magenta"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('sLka4n2EqfKuHs9i', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('sLka4n2EqfKuHs9i', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('6TGDmlzF450NU9l7', 1, '42', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('eNylvKcaBWw55o4J', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('eNylvKcaBWw55o4J', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenges VALUES ('FAHwsMOLlVNhTrRH', 'number', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.137381+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('FIuCffAZ7600DryI', 'wheel', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.137381+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('pow65Ra50RuO60TM', 'mastermind', 'beginner', NULL, false, '2026-12-24', '2026-12-24 12:00:00.137381+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('8COFBR1d9vt8qnDW', 'wheel', 'normal', 'yZOzx112kL10OHE7', true, NULL, '2026-12-25 12:00:03.064894+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, 'H6A3MD', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('OkCM3ksG91uqC6ka', 'number', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:03.079146+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('SdsDdOmDKtSGnYL5', 'wheel', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:03.079146+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('fsvUgcXWDPxkn2zJ', 'mastermind', 'beginner', NULL, false, '2026-12-25', '2026-12-25 12:00:03.079146+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('sLka4n2EqfKuHs9i', 'wheel', 'normal', 'yZOzx112kL10OHE7', true, NULL, '2026-12-25 12:00:03.182629+00', 6, 2, 100, NULL, NULL, 2, NULL, NULL, NULL, NULL, true, true, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('IWcweyrSntigJ9mz', 'number', 'normal', 'yZOzx112kL10OHE7', false, NULL, '2026-12-25 12:00:03.279717+00', 5, 2, 100, NULL, NULL, 3, '2027-01-01 00:00:00+00', 'c5f69d5b655fe34d5b3c1a4f196bb5694cea6281e05a8a0e71958a5334979574', 'R4WC6P', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.challenges VALUES ('6TGDmlzF450NU9l7', 'number', 'normal', 'yZOzx112kL10OHE7', false, NULL, '2026-12-25 12:00:03.310569+00', 5, 2, 100, NULL, NULL, 1, '2026-12-25 12:00:03.367957+00', NULL, 'YDP7PD', NULL, false, false, false, 0, NULL, NULL, NULL, 'eNylvKcaBWw55o4J', false);
INSERT INTO public.challenges VALUES ('eNylvKcaBWw55o4J', 'wheel', 'easy', 'yZOzx112kL10OHE7', true, NULL, '2026-12-25 12:00:03.367957+00', 6, 3, 50, NULL, NULL, 2, NULL, NULL, 'WWKHF6', NULL, false, false, false, 1, NULL, '2026-12-25 12:00:03.392865+00', NULL, NULL, false);
INSERT INTO public.counters VALUES ('3dc18d54ee8c215c8a35c6dc530c3eba', 'yZOzx112kL10OHE7', 1, 1798203600);
INSERT INTO public.counters VALUES ('300d47f6ef25b2e94bd89c4fa95ff015', 'yZOzx112kL10OHE7', 1, 1798203600);
INSERT INTO public.counters VALUES ('214f3def02cd8364dba7e19acd0586b6', 'yZOzx112kL10OHE7', 1, 1798200602);
INSERT INTO public.counters VALUES ('2d1090b673bd3d4a52efc191a7d96d3b', NULL, 2, 1798203600);
INSERT INTO public.counters VALUES ('94162c4d4cf9447087e1d6f3d5e6a542', 'dlatyAOLtCLIWrAC', 1, 1798200603);
INSERT INTO public.counters VALUES ('fc75556d1771d483cf1bd7253bf725ab', NULL, 1, 1798200903);
INSERT INTO public.counters VALUES ('557360b45a34f1f0e3eec282ab6b1f97', NULL, 2, 1798203600);
INSERT INTO public.counters VALUES ('2a41f1411f9b2a0fb00e0cbcf5ebff41', 'LxcNXV9RWPIhgUFe', 1, 1798200603);
INSERT INTO public.counters VALUES ('8d59eed0ee3a770c1b4028efc7063ff5', 'yZOzx112kL10OHE7', 19, 1798200600);
INSERT INTO public.counters VALUES ('9669b3aa42caec090fe59744cc226488', NULL, 6, 1798203603);
INSERT INTO public.counters VALUES ('fb36fdddbc6317fd852acb7f3eb986bd', 'lzEpXbn6LWrNrQmB', 6, 1798200603);
INSERT INTO public.counters VALUES ('bc43b193bb8d7f1f550e341bf6dbd41b', NULL, 27, 1798200600);
INSERT INTO public.counters VALUES ('6781f66899f1c6c14d4bd56745865ac8', 'yZOzx112kL10OHE7', 1, 1798207200);
INSERT INTO public.counters VALUES ('4ddccf0dc1997259d07af152f229f07e', 'lzEpXbn6LWrNrQmB', 1, 1798207200);
INSERT INTO public.game_sessions VALUES ('7DZg1kQTPLcYRrKx', 'yZOzx112kL10OHE7', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.273451+00', 2, 'playing', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null}],"hints":[{"after_turn":1,"low":51,"high":75}]}', '73', 'null', false, '{"79f076abdd19a752db72":"2190c14e43d960de4015"}', NULL, NULL, NULL, NULL, 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('0CsmYQoMhxd6QL8H', 'yZOzx112kL10OHE7', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.494924+00', 2, 'won', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null},{"number":2,"guess":["red","green","blue","yellow"],"feedback":{"exact":4,"partial":0},"remark":null}],"hints":[]}', '["red","green","blue","yellow"]', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:00.517919+00', 12, 1, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('0Io2ZId3c1qWCq8F', 'yZOzx112kL10OHE7', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.325225+00', 2, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":73,"feedback":{"result":"correct"},"remark":null}],"hints":[]}', '73', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:00.345765+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('CXkbKAEp2SYbow6X', 'yZOzx112kL10OHE7', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.358269+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '52', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.370526+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('T4K02c50oGeDKCsi', 'yZOzx112kL10OHE7', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.383132+00', 2, 'playing', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null}],"hints":[{"after_turn":1,"letter":"C","positions":[0,5],"letters":"Cc"}]}', '"Café crème"', 'null', false, '{"79f076abdd19a752db72":"6554ea73b354105e711a"}', NULL, NULL, NULL, NULL, 6, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('qRh4PGE2WOnCuNRs', 'yZOzx112kL10OHE7', 'mastermind', 'beginner', 'classic', true, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.528353+00', 1, 'forfeited', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}', '["green","cyan","blue","magenta"]', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.543516+00', 12, 1, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('cHl72gzIwNEYrzB5', 'yZOzx112kL10OHE7', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.412231+00', 2, 'won', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null},{"number":2,"guess":"Café crème","feedback":{"positions":[0,1,2,5,6,8],"letters":"Cafcrm"},"remark":null}],"hints":[]}', '"Café crème"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.430874+00', 6, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('4vvH4SQj0B3OV6Va', 'yZOzx112kL10OHE7', 'wheel', 'normal', 'classic', true, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.440143+00', 1, 'forfeited', '{"setup":{"template":"___ _____ ____ _______ ___ ____","category":"Saying","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":26,"written_length":26,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"The early bird catches the worm"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.455982+00', 6, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('xYOKzu9lP8IBEB1b', 'yZOzx112kL10OHE7', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.465988+00', 2, 'playing', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null}],"hints":[{"after_turn":1,"position":3,"colour":"yellow"}]}', '["red","green","blue","yellow"]', 'null', false, '{"79f076abdd19a752db72":"4ee66133b86b35880dfd"}', NULL, NULL, NULL, NULL, 12, 1, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('Id0otI76x7i72fmi', 'yZOzx112kL10OHE7', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.555432+00', 5, 'lost', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":50,"feedback":{"result":"too_high"},"remark":{"kind":"repeated","text":"We have been here before. Is there somebody I should call?"}},{"number":3,"guess":60,"feedback":{"result":"too_high"},"remark":{"kind":"wasted","text":"You already knew it was below 50."}},{"number":4,"guess":4,"feedback":{"result":"too_high"},"remark":null},{"number":5,"guess":3,"feedback":{"result":"too_high"},"remark":null}],"hints":[]}', '1', 'null', false, '{}', 0, 5, 0, '2026-12-25 12:00:00.598354+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('NS8Cj8nlbbt8m0p4', 'yZOzx112kL10OHE7', 'wheel', 'normal', 'classic', false, 'W4FHBLqHKioooo7Q', NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.608419+00', 1, 'playing', '{"setup":{"template":"___ _____","category":"Días","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":"1 de enero","tries":6,"forgiving":false,"accents_count":true,"edition":2,"letter_count":8,"written_length":8,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"Ñ","feedback":{"positions":[1],"letters":"ñ"},"remark":null}],"hints":[]}', '"año nuevo"', 'null', false, '{}', NULL, NULL, NULL, NULL, 6, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('83qCw9d4MJ4BHAq5', 'yZOzx112kL10OHE7', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.637453+00', 5, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":88,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":94,"feedback":{"result":"too_low"},"remark":null},{"number":3,"guess":97,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":51,"high":100},{"after_turn":0,"low":76,"high":100}]}', '97', 'null', false, '{}', 35, 3, 2, '2026-12-25 12:00:00.671204+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('RcwtlS5Hlks7tFuO', 'dlatyAOLtCLIWrAC', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:03.004162+00', 6, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":13,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":19,"feedback":{"result":"too_high"},"remark":null},{"number":3,"guess":16,"feedback":{"result":"too_high"},"remark":null},{"number":4,"guess":14,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":1,"high":50},{"after_turn":0,"low":1,"high":25}]}', '14', 'null', false, '{}', 30, 4, 2, '2026-12-25 12:00:03.042326+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('0pVZwAEGkNKwTX85', 'HjDtfopH1bdjV77G', 'wheel', 'normal', 'classic', false, NULL, 'sLka4n2EqfKuHs9i', NULL, NULL, NULL, '2026-12-25 12:00:03.231655+00', 1, 'won', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"tea","feedback":{"positions":[0,1,2],"letters":"tea"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.24606+00', 6, 2, 100, 1, 200, false, NULL);
INSERT INTO public.game_sessions VALUES ('bWzwhy6kLW6ax9A3', 'HjDtfopH1bdjV77G', 'wheel', 'normal', 'classic', false, NULL, 'sLka4n2EqfKuHs9i', NULL, NULL, NULL, '2026-12-25 12:00:03.256102+00', 1, 'playing', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"M","feedback":{"positions":[0],"letters":"m"},"remark":null}],"hints":[]}', '"milk"', 'null', false, '{}', NULL, NULL, NULL, NULL, 6, 2, 100, 2, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('qaIm3J8Gh0urwwMK', 'lzEpXbn6LWrNrQmB', 'number', 'normal', 'classic', false, NULL, 'FAHwsMOLlVNhTrRH', NULL, NULL, NULL, '2026-12-25 12:00:03.445704+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '29', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, true, '2026-12-24');
INSERT INTO public.game_sessions VALUES ('AANW772bT4DXB1LF', 'yZOzx112kL10OHE7', 'wheel', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:02.807936+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":1,"letter_count":null,"written_length":null,"joined":[],"direction":null,"opposite":[]},"turns":[{"number":1,"guess":"A","feedback":{"positions":[1],"letters":"A"},"remark":null}],"hints":[]}', 'null', '"Y"', false, '{}', NULL, NULL, NULL, NULL, 6, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('w0H4DoN1A7QgHmy6', 'yZOzx112kL10OHE7', 'number', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, NULL, '2026-12-25 12:00:02.833215+00', 2, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '5', 'null', true, '{}', 0, 0, 0, '2026-12-25 12:00:02.840764+00', 5, 2, 100, NULL, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('KfrxFCkII5YbOlkH', 'lzEpXbn6LWrNrQmB', 'wheel', 'normal', 'classic', false, NULL, '8COFBR1d9vt8qnDW', 'Back row', NULL, NULL, '2026-12-25 12:00:03.092202+00', 1, 'forfeited', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.138199+00', 6, 2, 100, 1, 0, false, NULL);
INSERT INTO public.game_sessions VALUES ('axIL465tUExOBta1', 'lzEpXbn6LWrNrQmB', 'number', 'normal', 'classic', false, NULL, 'OkCM3ksG91uqC6ka', 'Back row', NULL, NULL, '2026-12-25 12:00:03.151475+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '10', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.171801+00', 5, 2, 100, 1, 0, false, '2026-12-25');
INSERT INTO public.game_sessions VALUES ('yikQWhrl8GLx788r', 'lzEpXbn6LWrNrQmB', 'number', 'normal', 'classic', false, NULL, 'IWcweyrSntigJ9mz', NULL, NULL, NULL, '2026-12-25 12:00:03.289996+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '72', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('Lu8aiaej9WNutQ2D', 'lzEpXbn6LWrNrQmB', 'number', 'normal', 'classic', false, NULL, 'IWcweyrSntigJ9mz', NULL, NULL, NULL, '2026-12-25 12:00:03.289996+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '83', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 2, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('5BoQnJWOFjPytQee', 'lzEpXbn6LWrNrQmB', 'wheel', 'easy', 'classic', false, NULL, 'eNylvKcaBWw55o4J', NULL, NULL, NULL, '2026-12-25 12:00:03.392865+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[1],"letters":"e"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', NULL, NULL, NULL, NULL, 6, 3, 50, 1, NULL, false, NULL);
INSERT INTO public.pack_notes VALUES ('W4FHBLqHKioooo7Q', '[]', '{"lines":[{"line":1,"reason":"It was taken for the header.","content":"phrase | category | clue | notes","text":"phrase","category":"category","clue":"clue"},{"line":3,"reason":"It has no letters.","content":"12","text":"12","category":null,"clue":null}],"columns":[{"column":4,"header":"notes","reason":"Nothing marks it as the phrases, the categories or the clues.","cells":["easy"]}]}');
INSERT INTO public.packs VALUES ('W4FHBLqHKioooo7Q', 'yZOzx112kL10OHE7', 'Week 1', 1, 'Ñ', '2026-12-25 12:00:00.224521+00', NULL, NULL, true, 1, NULL, NULL);
INSERT INTO public.phrase_blocks VALUES ('W4FHBLqHKioooo7Q', 0, '\x789c4b3cbc315f21af34b52c9fd3e5f0dac4624e4385945485d4bcd4a27c009c860a7f');
INSERT INTO public.recent_draws VALUES ('yZOzx112kL10OHE7', '', '[321]', 0);
INSERT INTO public.recent_draws VALUES ('yZOzx112kL10OHE7', 'W4FHBLqHKioooo7Q', '[0]', 1);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', 'normal', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', 'normal', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'wheel', 'normal', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', 'beginner', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', 'beginner', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'mastermind', 'beginner', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', '', 'all', '', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', '', 'week', '2026-12-21', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', '', 'day', '2026-12-25', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', 'normal', 'all', '', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', 'normal', 'week', '2026-12-21', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('yZOzx112kL10OHE7', 'number', 'normal', 'day', '2026-12-25', 'person', 2, 1, 35);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', '', 'all', '', 'bot', 1, 1, 30);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', '', 'week', '2026-12-21', 'bot', 1, 1, 30);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', '', 'day', '2026-12-25', 'bot', 1, 1, 30);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', 'normal', 'all', '', 'bot', 1, 1, 30);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', 'normal', 'week', '2026-12-21', 'bot', 1, 1, 30);
INSERT INTO public.standings VALUES ('dlatyAOLtCLIWrAC', 'number', 'normal', 'day', '2026-12-25', 'bot', 1, 1, 30);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'wheel', 'normal', true, 1, 0, 0, 0, 0, '{}', 0);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'mastermind', 'beginner', false, 1, 1, 0, 1, 1, '{"2":1}', 0);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'mastermind', 'beginner', true, 1, 0, 0, 0, 0, '{}', 0);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'number', 'normal', false, 2, 1, 0, 0, 1, '{"2":1}', 0);
INSERT INTO public.tallies VALUES ('yZOzx112kL10OHE7', 'number', 'normal', true, 2, 1, 35, 1, 1, '{"3":1}', 0);
INSERT INTO public.tallies VALUES ('dlatyAOLtCLIWrAC', 'number', 'normal', true, 1, 1, 30, 1, 1, '{"4":1}', 0);
INSERT INTO public.tallies VALUES ('lzEpXbn6LWrNrQmB', 'wheel', 'normal', false, 1, 0, 0, 0, 0, '{}', 0);
INSERT INTO public.tallies VALUES ('lzEpXbn6LWrNrQmB', 'number', 'normal', false, 1, 0, 0, 0, 0, '{}', 0);
INSERT INTO public.tallies VALUES ('HjDtfopH1bdjV77G', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0);
INSERT INTO public.tokens VALUES ('bpZVj9TblsjDaFLI', 'yZOzx112kL10OHE7', '291a0c987db9a6481197b6b60b9ca589bf58e78cac8a956e32718b762d0f92aa', NULL, '2026-12-25 12:00:00.172904+00', '2026-12-25 12:00:00.172904+00');
INSERT INTO public.tokens VALUES ('fUcwZLnoeMPKLupO', 'lzEpXbn6LWrNrQmB', '7942fb91d941ab112bcfe74cf6a29fa68a1eb8c25e67543d7cc58c66436006ad', NULL, '2026-12-25 12:00:00.191625+00', '2026-12-25 12:00:00.191625+00');
INSERT INTO public.tokens VALUES ('VQTNca57Qr2m8LpD', 'dlatyAOLtCLIWrAC', '397e262fa493b734819a7f42852fbf62cce1584b8ae1d48f6aa710886a48ad06', NULL, '2026-12-25 12:00:02.993891+00', '2026-12-25 12:00:02.993891+00');
INSERT INTO public.tokens VALUES ('c2aDb4iB9FRu0W4v', 'yZOzx112kL10OHE7', '72ddd90becc924c42e2fdb670f4151d6a51e56a535937bed5f759b3bb09bb2e7', 'bot', '2026-12-25 12:00:03.053143+00', '2026-12-25 12:00:03.053143+00');
INSERT INTO public.tokens VALUES ('N4nTMAdsA2YQPbYH', 'HjDtfopH1bdjV77G', '910b687dc0d6c888bfc1b1d0bdb3fd420500cea3f6037f6b20e4b8224e489659', NULL, '2026-12-25 12:00:03.215047+00', '2026-12-25 12:00:03.215047+00');
INSERT INTO public.tokens VALUES ('7xUvrW6KowigaqCl', 'LxcNXV9RWPIhgUFe', 'bb4788bb751d9b520adca5de972c66dd9092b06236b9699395302a4a9e630609', NULL, '2026-12-25 12:00:03.320865+00', '2026-12-25 12:00:03.320865+00');
INSERT INTO public.users VALUES ('yZOzx112kL10OHE7', 'person', 'quizzer', 'quizzer', '$argon2id$v=19$m=65536,t=3,p=4$y0utIK4UyCq1rib3JsD6xA$5N4PyIzlMXz38i+Xqb7I77Aa/5dj0B7S667ufVjnzGo', '2026-12-25 12:00:00.172904+00', NULL, NULL, false);
INSERT INTO public.users VALUES ('lzEpXbn6LWrNrQmB', 'guest', 'guest-e11eb286', 'guest-e11eb286', NULL, '2026-12-25 12:00:00.191625+00', NULL, NULL, false);
INSERT INTO public.users VALUES ('dlatyAOLtCLIWrAC', 'bot', 'robot', 'robot', '$argon2id$v=19$m=65536,t=3,p=4$bk+jn4gGxaSpBdZZItH7dw$TT+QwpXa5+GWIPrysPNTvM3YWf+uUqXFHhgwOKaAG8o', '2026-12-25 12:00:02.993891+00', NULL, NULL, false);
INSERT INTO public.users VALUES ('HjDtfopH1bdjV77G', 'guest', 'guest-a3e4590dda3d45e8', 'guest-a3e4590dda3d45e8', NULL, '2026-12-25 12:00:03.182629+00', NULL, 'sLka4n2EqfKuHs9i', false);
INSERT INTO public.users VALUES ('LxcNXV9RWPIhgUFe', 'guest', 'guest-640c2781', 'guest-640c2781', NULL, '2026-12-25 12:00:03.320865+00', NULL, NULL, false);
SELECT pg_catalog.setval('public.activity_id_seq', 22, true);
SELECT pg_catalog.setval('public.challenge_players_id_seq', 8, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT pk_activity PRIMARY KEY (id);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT pk_challenge_players PRIMARY KEY (id);
ALTER TABLE ONLY public.challenge_rounds
    ADD CONSTRAINT pk_challenge_rounds PRIMARY KEY (challenge_id, number);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (key);
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT pk_game_sessions PRIMARY KEY (id);
ALTER TABLE ONLY public.pack_notes
    ADD CONSTRAINT pk_pack_notes PRIMARY KEY (pack_id);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT pk_packs PRIMARY KEY (id);
ALTER TABLE ONLY public.phrase_blocks
    ADD CONSTRAINT pk_phrase_blocks PRIMARY KEY (pack_id, number);
ALTER TABLE ONLY public.recent_draws
    ADD CONSTRAINT pk_recent_draws PRIMARY KEY (user_id, pack_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (user_id, game, level, period);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (user_id, game, level, ranked);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT uq_challenge_players_challenge_id_name_key UNIQUE (challenge_id, name_key);
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT uq_challenge_players_user_id_challenge_id UNIQUE (user_id, challenge_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT uq_challenges_day_game UNIQUE (day, game);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_id_kind UNIQUE (id, kind);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_username_key UNIQUE (username_key);
CREATE INDEX ix_activity_user_id_id ON public.activity USING btree (user_id, id);
CREATE INDEX ix_challenge_players_challenge_id_id ON public.challenge_players USING btree (challenge_id, id);
CREATE UNIQUE INDEX ix_challenge_players_code ON public.challenge_players USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_challenge_players_standings ON public.challenge_players USING btree (challenge_id, listed, points DESC, milliseconds, id);
CREATE INDEX ix_challenges_author_id_created_at_id ON public.challenges USING btree (author_id, created_at, id);
CREATE UNIQUE INDEX ix_challenges_code ON public.challenges USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_challenges_deleted ON public.challenges USING btree (id) WHERE (deleted = true);
CREATE UNIQUE INDEX ix_challenges_next_id ON public.challenges USING btree (next_id) WHERE (next_id IS NOT NULL);
CREATE UNIQUE INDEX ix_challenges_start_key_author_id ON public.challenges USING btree (start_key, author_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_counters_ends_at ON public.counters USING btree (ends_at);
CREATE INDEX ix_counters_user_id ON public.counters USING btree (user_id);
CREATE UNIQUE INDEX ix_game_sessions_challenge_id_user_id_round ON public.game_sessions USING btree (challenge_id, user_id, round) WHERE (challenge_id IS NOT NULL);
CREATE INDEX ix_game_sessions_results ON public.game_sessions USING btree (challenge_id, round, status DESC, tries_used, hints_used, finished_at, id) WHERE ((challenge_id IS NOT NULL) AND (finished_at IS NOT NULL));
CREATE UNIQUE INDEX ix_game_sessions_start_key_user_id ON public.game_sessions USING btree (start_key, user_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_game_sessions_under_way ON public.game_sessions USING btree (challenge_id, user_id, round) WHERE ((challenge_id IS NOT NULL) AND (finished_at IS NULL));
CREATE INDEX ix_game_sessions_user_id_created_at_id ON public.game_sessions USING btree (user_id, created_at, id);
CREATE INDEX ix_game_sessions_user_id_day ON public.game_sessions USING btree (user_id, day) WHERE (day IS NOT NULL);
CREATE INDEX ix_game_sessions_user_id_status_created_at_id ON public.game_sessions USING btree (user_id, status, created_at, id);
CREATE INDEX ix_packs_owner_id ON public.packs USING btree (owner_id);
CREATE UNIQUE INDEX ix_packs_start_key_owner_id ON public.packs USING btree (start_key, owner_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_recent_draws_pack_id ON public.recent_draws USING btree (pack_id);
CREATE INDEX ix_standings_board ON public.standings USING btree (game, level, period, since, kind, points, user_id);
CREATE INDEX ix_tokens_user_id ON public.tokens USING btree (user_id);
CREATE INDEX ix_users_deleted ON public.users USING btree (id) WHERE (deleted = true);
CREATE INDEX ix_users_seat_of ON public.users USING btree (seat_of) WHERE (seat_of IS NOT NULL);
CREATE UNIQUE INDEX ix_users_signup_key ON public.users USING btree (signup_key) WHERE (signup_key IS NOT NULL);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT fk_challenge_players_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT fk_challenge_players_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_rounds
    ADD CONSTRAINT fk_challenge_rounds_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_author_id FOREIGN KEY (author_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_next_id FOREIGN KEY (next_id) REFERENCES public.challenges(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT fk_counters_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT fk_game_sessions_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT fk_game_sessions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pack_notes
    ADD CONSTRAINT fk_pack_notes_pack_id FOREIGN KEY (pack_id) REFERENCES public.packs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT fk_packs_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.phrase_blocks
    ADD CONSTRAINT fk_phrase_blocks_pack_id FOREIGN KEY (pack_id) REFERENCES public.packs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recent_draws
    ADD CONSTRAINT fk_recent_draws_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_user_id_kind FOREIGN KEY (user_id, kind) REFERENCES public.users(id, kind) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT fk_tallies_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT fk_users_seat_of FOREIGN KEY (seat_of) REFERENCES public.challenges(id) ON DELETE CASCADE;
