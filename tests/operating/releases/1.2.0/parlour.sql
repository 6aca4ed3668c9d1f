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
    charged_tries_squared integer DEFAULT 0 NOT NULL,
    barred_key character varying,
    seen_before integer DEFAULT 0 NOT NULL,
    member_id bigint,
    arrived boolean DEFAULT true NOT NULL,
    excused boolean DEFAULT false NOT NULL,
    clean integer DEFAULT 0 NOT NULL,
    retries integer DEFAULT 0 NOT NULL,
    ends_at timestamp with time zone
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
    deleted boolean DEFAULT false NOT NULL,
    author_saw boolean DEFAULT false NOT NULL,
    auto_close boolean DEFAULT false NOT NULL,
    close_due_at timestamp with time zone,
    group_id character varying,
    void_rounds json DEFAULT '[]'::json NOT NULL,
    corrections integer DEFAULT 0 NOT NULL,
    language character varying DEFAULT 'en'::character varying NOT NULL
);
CREATE TABLE public.counters (
    key character varying NOT NULL,
    user_id character varying,
    uses integer NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.device_codes (
    user_id character varying NOT NULL,
    digest character varying NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    used_by character varying
);
CREATE TABLE public.ended_codes (
    digest character varying NOT NULL,
    replaced boolean NOT NULL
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
    day date,
    seen_before boolean DEFAULT false NOT NULL,
    discounted character varying,
    former_round integer,
    clean boolean DEFAULT false NOT NULL,
    utc_offset integer,
    outside_skill boolean DEFAULT false NOT NULL,
    uncovered double precision
);
CREATE TABLE public.groups (
    start_key character varying,
    start_request character varying,
    id character varying NOT NULL,
    owner_id character varying NOT NULL,
    name character varying NOT NULL,
    kind character varying NOT NULL,
    code character varying,
    gentle boolean DEFAULT false NOT NULL,
    one_off boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    language character varying DEFAULT 'en'::character varying NOT NULL
);
CREATE TABLE public.installation (
    id character varying NOT NULL,
    last_backup character varying
);
CREATE TABLE public.known_devices (
    user_id character varying NOT NULL,
    device character varying NOT NULL,
    logged_in_at timestamp with time zone NOT NULL
);
CREATE TABLE public.leaderboards (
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
CREATE TABLE public.members (
    start_key character varying,
    start_request character varying,
    id bigint NOT NULL,
    group_id character varying NOT NULL,
    user_id character varying NOT NULL,
    name character varying NOT NULL,
    name_key character varying,
    code character varying,
    removed boolean DEFAULT false NOT NULL,
    may_return boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.members_id_seq OWNED BY public.members.id;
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
    edit_request character varying,
    deleted boolean DEFAULT false NOT NULL,
    language character varying DEFAULT 'en'::character varying NOT NULL
);
CREATE TABLE public.phrase_blocks (
    pack_id character varying NOT NULL,
    number integer NOT NULL,
    lines bytea NOT NULL
);
CREATE TABLE public.phrases_met (
    id character varying NOT NULL,
    user_id character varying,
    group_id character varying,
    checksums bytea NOT NULL
);
CREATE TABLE public.recent_draws (
    user_id character varying NOT NULL,
    pack_id character varying NOT NULL,
    positions json NOT NULL,
    pack_version integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.show_players (
    show_id character varying NOT NULL,
    user_id character varying NOT NULL,
    seat_id character varying NOT NULL,
    name character varying,
    bank integer,
    won boolean NOT NULL
);
CREATE TABLE public.shown_secrets (
    challenge_id character varying NOT NULL,
    round integer NOT NULL,
    device character varying NOT NULL
);
CREATE TABLE public.shows (
    id character varying NOT NULL,
    host_id character varying NOT NULL,
    group_id character varying,
    next_id character varying,
    start_key character varying,
    start_request character varying,
    code character varying,
    pack_id character varying,
    seconds integer,
    version integer NOT NULL,
    hurry boolean NOT NULL,
    deleted boolean NOT NULL,
    is_over boolean NOT NULL,
    state json NOT NULL,
    move_keys json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    moved_at timestamp with time zone NOT NULL,
    settles_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone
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
    unfinished integer DEFAULT 0 NOT NULL,
    kind character varying NOT NULL,
    recent json DEFAULT '[]'::json NOT NULL,
    skill double precision,
    from_guest boolean DEFAULT false NOT NULL
);
CREATE TABLE public.tokens (
    id character varying NOT NULL,
    user_id character varying NOT NULL,
    digest character varying NOT NULL,
    name character varying,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone NOT NULL,
    device character varying
);
CREATE TABLE public.users (
    id character varying NOT NULL,
    kind character varying NOT NULL,
    username character varying NOT NULL,
    username_key character varying NOT NULL,
    password_hash character varying,
    created_at timestamp with time zone NOT NULL,
    signup_key character varying,
    deleted boolean DEFAULT false NOT NULL,
    managed_by character varying
);
ALTER TABLE ONLY public.activity ALTER COLUMN id SET DEFAULT nextval('public.activity_id_seq'::regclass);
ALTER TABLE ONLY public.challenge_players ALTER COLUMN id SET DEFAULT nextval('public.challenge_players_id_seq'::regclass);
ALTER TABLE ONLY public.members ALTER COLUMN id SET DEFAULT nextval('public.members_id_seq'::regclass);
INSERT INTO public.activity VALUES (1, 'Cau07HErAFt4joia', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'NEi1MPYYxJbRAtuA', '2026-12-25 12:00:00.77414+00');
INSERT INTO public.activity VALUES (2, 'Cau07HErAFt4joia', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'ambUdOinG0c5AwfX', '2026-12-25 12:00:00.839961+00');
INSERT INTO public.activity VALUES (3, 'Cau07HErAFt4joia', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'x5SE8bvG4aNaMpzr', '2026-12-25 12:00:00.915098+00');
INSERT INTO public.activity VALUES (4, 'Cau07HErAFt4joia', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'ib2yv8EqUJQbZxEZ', '2026-12-25 12:00:00.974498+00');
INSERT INTO public.activity VALUES (5, 'Cau07HErAFt4joia', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'ijf17ugvlwt3eFzr', '2026-12-25 12:00:01.123292+00');
INSERT INTO public.activity VALUES (6, 'Cau07HErAFt4joia', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'z6BHyuvSuzRCNrzA', '2026-12-25 12:00:01.250059+00');
INSERT INTO public.activity VALUES (7, 'Cau07HErAFt4joia', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'wfej1Q2BPVnt0HiN', '2026-12-25 12:00:01.340755+00');
INSERT INTO public.activity VALUES (8, 'Cau07HErAFt4joia', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'zWHhEgqF4dhGn0O0', '2026-12-25 12:00:01.407393+00');
INSERT INTO public.activity VALUES (9, 'Cau07HErAFt4joia', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', '2z3gtfLZ9QMVkMgx', '2026-12-25 12:00:01.466078+00');
INSERT INTO public.activity VALUES (10, 'Cau07HErAFt4joia', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '90N2gEc3MO58Bi4j', '2026-12-25 12:00:01.52651+00');
INSERT INTO public.activity VALUES (11, 'Cau07HErAFt4joia', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'NluIFVoE3A4aRy2B', '2026-12-25 12:00:01.666698+00');
INSERT INTO public.activity VALUES (12, 'Cau07HErAFt4joia', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'STWHv5bFY19jmypV', '2026-12-25 12:00:01.772898+00');
INSERT INTO public.activity VALUES (13, 'Cau07HErAFt4joia', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'zcrZro9VYei2xU06', '2026-12-25 12:00:02.062663+00');
INSERT INTO public.activity VALUES (14, 'Cau07HErAFt4joia', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'dzywJcRJm7wayVzK', '2026-12-25 12:00:02.190053+00');
INSERT INTO public.activity VALUES (15, 'Cau07HErAFt4joia', 'rules', 'You read the rules, which sets you apart from most of our guests.', NULL, '2026-12-25 12:00:02.27347+00');
INSERT INTO public.activity VALUES (16, 'JCOI6r4HqUM1jHUc', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '04ENzGLpGwBSylTT', '2026-12-25 12:00:02.883209+00');
INSERT INTO public.activity VALUES (17, 'eAltwCqQJY7j4QYN', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'scTYtfoa5Db972gb', '2026-12-25 12:00:03.066061+00');
INSERT INTO public.activity VALUES (18, 'eAltwCqQJY7j4QYN', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'rAKdolCeKJUbDjRi', '2026-12-25 12:00:03.122895+00');
INSERT INTO public.activity VALUES (19, 'Z8G7K1dZV8qBKo0j', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'bQPkjJt5nkTX5tQC', '2026-12-25 12:00:03.347552+00');
INSERT INTO public.activity VALUES (20, 'eAltwCqQJY7j4QYN', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'ik3A7zQSvKV8dDqw', '2026-12-25 12:00:03.454086+00');
INSERT INTO public.activity VALUES (21, 'eAltwCqQJY7j4QYN', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'IXdPMKsHI8o2yk62', '2026-12-25 12:00:04.070537+00');
INSERT INTO public.activity VALUES (22, 'eAltwCqQJY7j4QYN', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '4TxtPCpJETru54os', '2026-12-25 12:00:04.129075+00');
INSERT INTO public.activity VALUES (23, 'eAltwCqQJY7j4QYN', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '8K1pfTSP7bWaYJqG', '2026-12-25 12:00:04.512369+00');
INSERT INTO public.alembic_version VALUES ('0018');
INSERT INTO public.challenge_players VALUES (1, '9kP7Lt95vK0ZW5bK', 'eAltwCqQJY7j4QYN', 'Back row', 'default', 'back row', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 6, 36, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (2, 'wLSOw0QknKKmR8NS', 'eAltwCqQJY7j4QYN', 'Back row', 'default', 'back row', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 5, 25, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (3, '4s6bzfjBMp6t83ub', 'Z8G7K1dZV8qBKo0j', 'Otter', 'author', NULL, false, true, 2, 0, 1, 1, 200, 0, 0, 18, 0, 0, NULL, 0, 1, true, false, 1, 0, NULL);
INSERT INTO public.challenge_players VALUES (4, 'R0bk4bCJA7lyY83h', 'eAltwCqQJY7j4QYN', 'guest-f3ffc2d5', 'default', 'guest-f3ffc2d5', false, true, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (5, '7ulvMncUAiTtASpD', 'dBGrO4exGyAodGAw', 'Heron', 'player', 'heron', false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (6, 'vM6jreguQJb0yZDp', 'dBGrO4exGyAodGAw', 'Heron', 'player', 'heron', false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (7, 'vM6jreguQJb0yZDp', 'eAltwCqQJY7j4QYN', 'guest-f3ffc2d5', 'default', 'guest-f3ffc2d5', false, true, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (8, 'ioO2PIndEv2yEsXU', 'eAltwCqQJY7j4QYN', 'guest-f3ffc2d5', 'default', 'guest-f3ffc2d5', false, false, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (9, '3AvdGVX9JleSaAF0', 'eAltwCqQJY7j4QYN', 'guest-f3ffc2d5', 'default', 'guest-f3ffc2d5', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 6, 36, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_rounds VALUES ('ioO2PIndEv2yEsXU', 1, '25', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('1awW0g12bT458BVD', 1, '"The catch of the day"', '{"setup":{"template":"___ _____ __ ___ ___","category":"Food and drink","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":16,"written_length":16,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('rhJGluks4LOFC8sC', 1, '["green","magenta","green","cyan"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('9kP7Lt95vK0ZW5bK', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('wLSOw0QknKKmR8NS', 1, '12', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('h8qZ0sdhk6ipMrZq', 1, '"April showers bring May flowers"', '{"setup":{"template":"_____ _______ _____ ___ _______","category":"Rhyme Time","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":27,"written_length":27,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('U0AldaRvypqnxfNz', 1, '["blue","green","blue","magenta"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('4s6bzfjBMp6t83ub', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('4s6bzfjBMp6t83ub', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('7ulvMncUAiTtASpD', 1, '67', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('vM6jreguQJb0yZDp', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('vM6jreguQJb0yZDp', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('3AvdGVX9JleSaAF0', 1, '"Tarde o temprano"', '{"setup":{"template":"_____ _ ________","category":"La vida diaria","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":14,"written_length":14,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenges VALUES ('ioO2PIndEv2yEsXU', 'number', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.055975+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('1awW0g12bT458BVD', 'wheel', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.055975+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('rhJGluks4LOFC8sC', 'mastermind', 'beginner', NULL, false, '2026-12-24', '2026-12-24 12:00:00.055975+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('9kP7Lt95vK0ZW5bK', 'wheel', 'normal', 'Cau07HErAFt4joia', true, NULL, '2026-12-25 12:00:03.031382+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, 'JKJH6P', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('wLSOw0QknKKmR8NS', 'number', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:03.050467+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('h8qZ0sdhk6ipMrZq', 'wheel', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:03.050467+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('U0AldaRvypqnxfNz', 'mastermind', 'beginner', NULL, false, '2026-12-25', '2026-12-25 12:00:03.050467+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('4s6bzfjBMp6t83ub', 'wheel', 'normal', 'Cau07HErAFt4joia', true, NULL, '2026-12-25 12:00:03.159607+00', 6, 2, 100, NULL, NULL, 2, NULL, NULL, NULL, NULL, true, true, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, '4s6bzfjBMp6t83ub', '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('R0bk4bCJA7lyY83h', 'number', 'normal', 'Cau07HErAFt4joia', false, NULL, '2026-12-25 12:00:03.432089+00', 5, 2, 100, NULL, NULL, 3, '2027-01-01 00:00:00+00', '577334cf0233650bb5bd8636b3c5710b4ef3aa53225b1519a91c4ca530eafac1', 'W6C6JH', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('vM6jreguQJb0yZDp', 'wheel', 'easy', 'Cau07HErAFt4joia', true, NULL, '2026-12-25 12:00:03.666641+00', 6, 3, 50, NULL, NULL, 2, NULL, NULL, 'MMDRWJ', NULL, false, false, false, 1, NULL, '2026-12-25 12:00:04.050279+00', NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('3AvdGVX9JleSaAF0', 'wheel', 'normal', 'Cau07HErAFt4joia', false, NULL, '2026-12-25 12:00:04.472532+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, 'R9H99X', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'es');
INSERT INTO public.challenges VALUES ('7ulvMncUAiTtASpD', 'number', 'normal', 'Cau07HErAFt4joia', false, NULL, '2026-12-25 12:00:03.485938+00', 5, 2, 100, NULL, NULL, 1, '2026-12-25 12:00:03.666641+00', NULL, 'RDHTJ9', NULL, false, false, false, 0, NULL, NULL, NULL, 'vM6jreguQJb0yZDp', false, true, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.counters VALUES ('7aa5f5d2b57e34a31da739f51b4eda97', NULL, 1, 1798286402);
INSERT INTO public.counters VALUES ('b9cdfb7d6a5bd7c2014d85fdf118a7c3', NULL, 2, 1798286403);
INSERT INTO public.counters VALUES ('aa81f2c6f2dca52ad1b9af3959a14991', NULL, 4, 1798203600);
INSERT INTO public.counters VALUES ('de647d1f18212200c5ca801a71356402', NULL, 4, 1798203600);
INSERT INTO public.counters VALUES ('965968d5ba90bb7c5df202f50bea0d13', NULL, 1, 1798286403);
INSERT INTO public.counters VALUES ('20b76564008b05e1760b2e44b1f7e19d', NULL, 42, 1798286400);
INSERT INTO public.counters VALUES ('3b5c8abb0deae58a80eaf4ca0dcd33bc', NULL, 7, 1798286403);
INSERT INTO public.counters VALUES ('dd001ade052e3e8a5821937719add347', NULL, 53, 1798286400);
INSERT INTO public.device_codes VALUES ('eAltwCqQJY7j4QYN', 'd5f3b8266fa7767dd82a9e293558b7ee205d1664bc192a4d26acdd2fc2dd07eb', '2026-12-25 12:10:04.621897+00', NULL);
INSERT INTO public.ended_codes VALUES ('a538c74e31901d8d4bc842b4f76af95a6d4852f129d2eab0769022693d59f165', true);
INSERT INTO public.game_sessions VALUES ('NEi1MPYYxJbRAtuA', 'Cau07HErAFt4joia', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.77414+00', 2, 'playing', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null}],"hints":[{"after_turn":1,"low":51,"high":75}]}', '73', 'null', false, '{"79f076abdd19a752db72":"2190c14e43d960de4015"}', NULL, 1, 1, NULL, 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('ambUdOinG0c5AwfX', 'Cau07HErAFt4joia', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.839961+00', 2, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":73,"feedback":{"result":"correct"},"remark":null}],"hints":[]}', '73', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:00.886205+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('x5SE8bvG4aNaMpzr', 'Cau07HErAFt4joia', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.915098+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '100', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.945128+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('ib2yv8EqUJQbZxEZ', 'Cau07HErAFt4joia', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.974498+00', 2, 'playing', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null}],"hints":[{"after_turn":1,"letter":"F","positions":[2],"letters":"f"}]}', '"Café crème"', 'null', false, '{"79f076abdd19a752db72":"6554ea73b354105e711a"}', NULL, 0, 1, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('ijf17ugvlwt3eFzr', 'Cau07HErAFt4joia', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.123292+00', 2, 'won', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null},{"number":2,"guess":"Café crème","feedback":{"positions":[0,1,2,5,6,8],"letters":"Cafcrm"},"remark":null}],"hints":[]}', '"Café crème"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.206658+00', 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('z6BHyuvSuzRCNrzA', 'Cau07HErAFt4joia', 'wheel', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.250059+00', 1, 'forfeited', '{"setup":{"template":"_ ____ __ _____","category":"Food and drink","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":12,"written_length":12,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"A loaf of bread"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.314053+00', 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('wfej1Q2BPVnt0HiN', 'Cau07HErAFt4joia', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.340755+00', 2, 'playing', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null}],"hints":[{"after_turn":1,"position":3,"colour":"yellow"}]}', '["red","green","blue","yellow"]', 'null', false, '{"79f076abdd19a752db72":"4ee66133b86b35880dfd"}', NULL, 1, 1, NULL, 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('zWHhEgqF4dhGn0O0', 'Cau07HErAFt4joia', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.407393+00', 2, 'won', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null},{"number":2,"guess":["red","green","blue","yellow"],"feedback":{"exact":4,"partial":0},"remark":null}],"hints":[]}', '["red","green","blue","yellow"]', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:01.445134+00', 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('2z3gtfLZ9QMVkMgx', 'Cau07HErAFt4joia', 'mastermind', 'beginner', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.466078+00', 1, 'forfeited', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}', '["red","green","blue","red"]', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.496656+00', 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('90N2gEc3MO58Bi4j', 'Cau07HErAFt4joia', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.52651+00', 5, 'lost', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":50,"feedback":{"result":"too_high"},"remark":{"kind":"repeated","text":{"key":"That one again. Shall I open a window?","plural":null,"values":{}}}},{"number":3,"guess":60,"feedback":{"result":"too_high"},"remark":{"kind":"wasted","text":{"key":"You already knew it was below {number}.","plural":null,"values":{"number":50}}}},{"number":4,"guess":4,"feedback":{"result":"too_high"},"remark":null},{"number":5,"guess":3,"feedback":{"result":"too_high"},"remark":null}],"hints":[]}', '1', 'null', false, '{}', 0, 5, 0, '2026-12-25 12:00:01.646605+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('NluIFVoE3A4aRy2B', 'Cau07HErAFt4joia', 'wheel', 'normal', 'classic', false, 'BeFMI0BrQM4uDxC7', NULL, NULL, NULL, '2026-12-25 12:00:01.666698+00', 1, 'playing', '{"setup":{"template":"___ _____","category":"Días","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":"1 de enero","tries":6,"forgiving":false,"accents_count":true,"language":"en","edition":2,"letter_count":8,"written_length":8,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"Ñ","feedback":{"positions":[1],"letters":"ñ"},"remark":null}],"hints":[]}', '"año nuevo"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('STWHv5bFY19jmypV', 'Cau07HErAFt4joia', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:01.772898+00', 5, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":63,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":56,"feedback":{"result":"too_high"},"remark":null},{"number":3,"guess":53,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":51,"high":100},{"after_turn":0,"low":51,"high":75}]}', '53', 'null', false, '{}', 35, 3, 2, '2026-12-25 12:00:01.915445+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('zcrZro9VYei2xU06', 'Cau07HErAFt4joia', 'wheel', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:02.062663+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":1,"letter_count":null,"written_length":null,"joined":[],"direction":null,"opposite":[]},"turns":[{"number":1,"guess":"A","feedback":{"positions":[1],"letters":"A"},"remark":null}],"hints":[]}', 'null', '"Y"', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('dzywJcRJm7wayVzK', 'Cau07HErAFt4joia', 'number', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:02.190053+00', 2, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '5', 'null', true, '{}', 0, 0, 0, '2026-12-25 12:00:02.229991+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('04ENzGLpGwBSylTT', 'JCOI6r4HqUM1jHUc', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:02.883209+00', 7, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":38,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":44,"feedback":{"result":"too_high"},"remark":null},{"number":3,"guess":41,"feedback":{"result":"too_high"},"remark":null},{"number":4,"guess":39,"feedback":{"result":"too_low"},"remark":null},{"number":5,"guess":40,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":1,"high":50},{"after_turn":0,"low":26,"high":50}]}', '40', 'null', false, '{}', 25, 5, 2, '2026-12-25 12:00:03.010925+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('scTYtfoa5Db972gb', 'eAltwCqQJY7j4QYN', 'wheel', 'normal', 'classic', false, NULL, '9kP7Lt95vK0ZW5bK', NULL, NULL, '2026-12-25 12:00:03.066061+00', 1, 'forfeited', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.105018+00', 6, 2, 100, 1, 0, false, NULL, false, NULL, NULL, false, NULL, false, 0);
INSERT INTO public.game_sessions VALUES ('rAKdolCeKJUbDjRi', 'eAltwCqQJY7j4QYN', 'number', 'normal', 'classic', false, NULL, 'wLSOw0QknKKmR8NS', NULL, NULL, '2026-12-25 12:00:03.122895+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '12', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.149635+00', 5, 2, 100, 1, 0, false, '2026-12-25', false, NULL, NULL, false, 0, false, NULL);
INSERT INTO public.game_sessions VALUES ('bQPkjJt5nkTX5tQC', 'Z8G7K1dZV8qBKo0j', 'wheel', 'normal', 'classic', false, NULL, '4s6bzfjBMp6t83ub', NULL, NULL, '2026-12-25 12:00:03.347552+00', 1, 'won', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"tea","feedback":{"positions":[0,1,2],"letters":"tea"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:03.365472+00', 6, 2, 100, 1, 200, false, NULL, false, NULL, NULL, true, NULL, false, 1);
INSERT INTO public.game_sessions VALUES ('pmylJROt417Oe7Tf', 'Z8G7K1dZV8qBKo0j', 'wheel', 'normal', 'classic', false, NULL, '4s6bzfjBMp6t83ub', NULL, NULL, '2026-12-25 12:00:03.387182+00', 1, 'playing', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"M","feedback":{"positions":[0],"letters":"m"},"remark":null}],"hints":[]}', '"milk"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, 2, NULL, false, NULL, false, NULL, NULL, false, NULL, false, 0.25);
INSERT INTO public.game_sessions VALUES ('ik3A7zQSvKV8dDqw', 'eAltwCqQJY7j4QYN', 'number', 'normal', 'classic', false, NULL, 'R0bk4bCJA7lyY83h', NULL, NULL, '2026-12-25 12:00:03.454086+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '55', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('QwNe1N2KMZQ1S1zt', 'eAltwCqQJY7j4QYN', 'number', 'normal', 'classic', false, NULL, 'R0bk4bCJA7lyY83h', NULL, NULL, '2026-12-25 12:00:03.454086+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '95', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 2, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('IXdPMKsHI8o2yk62', 'eAltwCqQJY7j4QYN', 'wheel', 'easy', 'classic', false, NULL, 'vM6jreguQJb0yZDp', NULL, NULL, '2026-12-25 12:00:04.050279+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[1],"letters":"e"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 3, 50, 1, NULL, false, NULL, false, NULL, NULL, false, NULL, false, 0.33333333333333337);
INSERT INTO public.game_sessions VALUES ('4TxtPCpJETru54os', 'eAltwCqQJY7j4QYN', 'number', 'normal', 'classic', false, NULL, 'ioO2PIndEv2yEsXU', NULL, NULL, '2026-12-25 12:00:04.129075+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '25', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, true, '2026-12-24', false, NULL, NULL, false, 0, false, NULL);
INSERT INTO public.game_sessions VALUES ('8K1pfTSP7bWaYJqG', 'eAltwCqQJY7j4QYN', 'wheel', 'normal', 'classic', false, NULL, '3AvdGVX9JleSaAF0', NULL, NULL, '2026-12-25 12:00:04.512369+00', 1, 'forfeited', '{"setup":{"template":"_____ _ ________","category":"La vida diaria","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":14,"written_length":14,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"Tarde o temprano"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:04.581747+00', 6, 2, 100, 1, 0, false, NULL, false, NULL, NULL, false, NULL, false, 0);
INSERT INTO public.groups VALUES (NULL, NULL, '4s6bzfjBMp6t83ub', 'Cau07HErAFt4joia', 'Class list', 'class', NULL, true, true, false, '2026-12-25 12:00:03.159607+00', 'en');
INSERT INTO public.groups VALUES (NULL, NULL, 'X4b9sO1Z2hnyyZN8', 'Cau07HErAFt4joia', 'Year 4', 'class', NULL, true, false, false, '2026-12-25 12:00:04.172324+00', 'es');
INSERT INTO public.installation VALUES ('abd15976', NULL);
INSERT INTO public.known_devices VALUES ('Cau07HErAFt4joia', 'c38b12cc6490c6f71f2e4c9378d1fd30d4d2b7216c5f6a24aca6c90805fe0346', '2026-12-25 12:00:00.604679+00');
INSERT INTO public.known_devices VALUES ('JCOI6r4HqUM1jHUc', 'b80e021538893f33098ac725e642ad43e48fa8c665362e1840b2f9bba68ba930', '2026-12-25 12:00:02.827335+00');
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', 'normal', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', 'normal', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'wheel', 'normal', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', 'beginner', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', 'beginner', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'mastermind', 'beginner', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', '', 'all', '', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', '', 'week', '2026-12-21', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', '', 'day', '2026-12-25', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', 'normal', 'all', '', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', 'normal', 'week', '2026-12-21', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('Cau07HErAFt4joia', 'number', 'normal', 'day', '2026-12-25', 'person', 2, 1, 35);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', '', 'all', '', 'bot', 1, 1, 25);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', '', 'week', '2026-12-21', 'bot', 1, 1, 25);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', '', 'day', '2026-12-25', 'bot', 1, 1, 25);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', 'normal', 'all', '', 'bot', 1, 1, 25);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', 'normal', 'week', '2026-12-21', 'bot', 1, 1, 25);
INSERT INTO public.leaderboards VALUES ('JCOI6r4HqUM1jHUc', 'number', 'normal', 'day', '2026-12-25', 'bot', 1, 1, 25);
INSERT INTO public.members VALUES (NULL, NULL, 1, '4s6bzfjBMp6t83ub', 'Z8G7K1dZV8qBKo0j', 'Otter', 'otter', 'D7KP96WWMD', false, false);
INSERT INTO public.members VALUES (NULL, NULL, 2, 'X4b9sO1Z2hnyyZN8', '0l7Tx9iVMFQBuvYo', 'Wren', 'wren', 'NC7RCDDDNH', false, false);
INSERT INTO public.members VALUES (NULL, NULL, 3, 'X4b9sO1Z2hnyyZN8', '9JWPOTaEQ1RhMumX', 'Vole', 'vole', 'DTDRTMNTFF', false, false);
INSERT INTO public.pack_notes VALUES ('BeFMI0BrQM4uDxC7', '[]', '{"lines":[{"line":1,"reason":{"key":"It was taken for the header.","plural":null,"values":{}},"content":"phrase | category | clue | notes","text":"phrase","category":"category","clue":"clue"},{"line":3,"reason":{"key":"It has no letters.","plural":null,"values":{}},"content":"12","text":"12","category":null,"clue":null}],"columns":[{"column":4,"header":"notes","reason":{"key":"Nothing marks it as a column to use.","plural":null,"values":{}},"cells":["easy"]}]}');
INSERT INTO public.packs VALUES ('BeFMI0BrQM4uDxC7', 'Cau07HErAFt4joia', 'Week 1', 1, 'Ñ', '2026-12-25 12:00:00.700131+00', NULL, NULL, true, 1, NULL, NULL, false, 'en');
INSERT INTO public.phrase_blocks VALUES ('BeFMI0BrQM4uDxC7', 0, '\x789c4b3cbc315f21af34b52c9fd3e5f0dac4624e4385945485d4bcd4a27c009c860a7f');
INSERT INTO public.phrases_met VALUES ('Cau07HErAFt4joia', 'Cau07HErAFt4joia', NULL, '\x2a30058d8db12e0babf57ee6699ad1935f6e57f2');
INSERT INTO public.recent_draws VALUES ('Cau07HErAFt4joia', '', '[613]', 0);
INSERT INTO public.recent_draws VALUES ('Cau07HErAFt4joia', 'BeFMI0BrQM4uDxC7', '[0]', 1);
INSERT INTO public.show_players VALUES ('1FiuPJCu4gmTzmXH', '9JWPOTaEQ1RhMumX', 'eGZ012hCL9yxfh8y', NULL, NULL, false);
INSERT INTO public.show_players VALUES ('1FiuPJCu4gmTzmXH', '0l7Tx9iVMFQBuvYo', 'M95b5bf6kPWGf7wI', NULL, NULL, false);
INSERT INTO public.shown_secrets VALUES ('3AvdGVX9JleSaAF0', 1, 'e498d61d7a79afdc09ccda330c8432f2cd2fd1b9d83e4ad9ee92d5f12d896666');
INSERT INTO public.shows VALUES ('1FiuPJCu4gmTzmXH', 'Cau07HErAFt4joia', 'X4b9sO1Z2hnyyZN8', NULL, NULL, NULL, 'KDX6DHM', NULL, NULL, 3, false, false, false, '{"phrases":[{"text":"Año nuevo","category":null,"extra_keys":"","clue":null,"accents_count":false,"language":"es"},{"text":"tea","category":null,"extra_keys":"","clue":null,"accents_count":false,"language":"es"}],"bonus":true,"chosen":true,"seats":[{"id":"M95b5bf6kPWGf7wI","name":null,"computer":null,"hosted":true,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":1000},{"id":"eGZ012hCL9yxfh8y","name":null,"computer":null,"hosted":true,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":0}],"status":"bonus","round":2,"play":{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"S","feedback":{"positions":[],"letters":""},"remark":null},{"number":2,"guess":"R","feedback":{"positions":[],"letters":""},"remark":null},{"number":3,"guess":"N","feedback":{"positions":[],"letters":""},"remark":null},{"number":4,"guess":"L","feedback":{"positions":[],"letters":""},"remark":null},{"number":5,"guess":"D","feedback":{"positions":[],"letters":""},"remark":null},{"number":6,"guess":"E","feedback":{"positions":[1],"letters":"e"},"remark":null}],"hints":[]},"turn":0,"position":null,"must_call":true,"tries_left":3,"idle_turns":0,"wrong_solves":[],"solved":[{"secret":"Año nuevo","seat":0,"money":1000}],"last":{"seat":0,"move":"solve","letters":[],"positions":[],"tiles":0,"money":0,"finished":{"template":"___ _____","category":null,"clue":null,"tried":[],"misses":0,"keys":["A","B","C","D","E","F","G","H","I","J","K","L","M","N","Ñ","O","P","Q","R","S","T","U","V","W","X","Y","Z"],"accents_count":false,"language":"es","direction":"ltr","opposite":[],"joined":[],"syllables":[]}}}', '{}', '2026-12-25 12:00:04.284198+00', '2026-12-25 12:00:04.386734+00', '2026-12-25 12:00:10.886734+00', NULL);
INSERT INTO public.shows VALUES ('zhQyCFeyrUTcjeBP', 'Cau07HErAFt4joia', NULL, NULL, NULL, NULL, '66KKNXT', NULL, NULL, 1, false, false, false, '{"phrases":[{"text":"A flash of lightning","category":"Nature","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"Cool as a cucumber sandwich","category":"Before and After","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"Fish tank top","category":"Before and After","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"The Great Red Spot","category":"Science and space","extra_keys":"","clue":null,"accents_count":false,"language":"en"}],"bonus":true,"chosen":false,"seats":[{"id":"7gFzclhE0WEOqzyK","name":"Cog","computer":"hard","hosted":false,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":0}],"status":"lobby","round":0,"play":null,"turn":null,"position":null,"must_call":false,"tries_left":null,"idle_turns":0,"wrong_solves":[],"solved":[],"last":null}', '{}', '2026-12-25 12:00:04.417467+00', '2026-12-25 12:00:04.417467+00', '2026-12-25 12:00:04.417467+00', NULL);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'wheel', 'normal', true, 1, 0, 0, 0, 0, '{}', 0, 'person', '[0]', NULL, false);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'mastermind', 'beginner', false, 1, 1, 0, 1, 1, '{"2":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'mastermind', 'beginner', true, 1, 0, 0, 0, 0, '{}', 0, 'person', '[0]', NULL, false);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'number', 'normal', false, 2, 1, 0, 0, 1, '{"2":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('Cau07HErAFt4joia', 'number', 'normal', true, 2, 1, 35, 1, 1, '{"3":1}', 0, 'person', '[0,35]', NULL, false);
INSERT INTO public.tallies VALUES ('JCOI6r4HqUM1jHUc', 'number', 'normal', true, 1, 1, 25, 1, 1, '{"5":1}', 0, 'bot', '[25]', NULL, false);
INSERT INTO public.tallies VALUES ('eAltwCqQJY7j4QYN', 'number', 'normal', false, 1, 0, 0, 0, 0, '{}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('Z8G7K1dZV8qBKo0j', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('eAltwCqQJY7j4QYN', 'wheel', 'normal', false, 2, 0, 0, 0, 0, '{}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tokens VALUES ('3XF1RyadcFthZRwa', 'Cau07HErAFt4joia', '7187a61a423714379c5cca6d4e0ada8998ea68c70136778185fa2b01bcde6623', NULL, '2026-12-25 12:00:00.604679+00', '2026-12-25 12:00:00.604679+00', NULL);
INSERT INTO public.tokens VALUES ('wO2EZCbSP8nVR3pf', 'eAltwCqQJY7j4QYN', 'd268b88be743062dbcdc1a1f4b3c55a6559271e7dc459578714d087140e732b2', NULL, '2026-12-25 12:00:00.67511+00', '2026-12-25 12:00:00.67511+00', NULL);
INSERT INTO public.tokens VALUES ('5jTa9zXq3xLEYb5d', 'JCOI6r4HqUM1jHUc', '567e1e98b67dd407ccfe0323954b33d43dedda014c9c2b5a4e2d89b3a781cde7', NULL, '2026-12-25 12:00:02.827335+00', '2026-12-25 12:00:02.827335+00', NULL);
INSERT INTO public.tokens VALUES ('OCtYPlDNMgmObeAa', 'Cau07HErAFt4joia', '91332d6c7fc69060e067bfd1c3fe55d0ee306ad33873000ec84b97c6d07f0c8a', 'bot', '2026-12-25 12:00:03.02064+00', '2026-12-25 12:00:03.02064+00', NULL);
INSERT INTO public.tokens VALUES ('r355ZZn16JSjPBy9', 'Z8G7K1dZV8qBKo0j', 'bb745669f4ec12a2f07a074a6dcd2a9f146b42e0f148b2d77c2d4f437d7fc54d', NULL, '2026-12-25 12:00:03.272025+00', '2026-12-25 12:00:03.272025+00', NULL);
INSERT INTO public.tokens VALUES ('hUMSCnV51qBmb9n2', 'dBGrO4exGyAodGAw', 'fa88fed76ce42898b2fd587d85f7fd0f4d47c96e02a7d79fd4324180359f77aa', NULL, '2026-12-25 12:00:03.558241+00', '2026-12-25 12:00:03.558241+00', NULL);
INSERT INTO public.tokens VALUES ('Z6dwxEJrFC6TOCWA', '0l7Tx9iVMFQBuvYo', '121fa5d622c79ea5788de7a5daacd68ad38d5a4ad45cf98654406115dc221cf0', NULL, '2026-12-25 12:00:04.712796+00', '2026-12-25 12:00:04.712796+00', NULL);
INSERT INTO public.users VALUES ('Cau07HErAFt4joia', 'person', 'quizzer', 'quizzer', '$argon2id$v=19$m=65536,t=3,p=4$AD8ugR+x2XaTtZIT40oOvw$ICTP8Jf8C0IjP+lXdbMTnGrCRs1TwBSqNOlE+U21BIc', '2026-12-25 12:00:00.604679+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('eAltwCqQJY7j4QYN', 'guest', 'guest-f3ffc2d5', 'guest-f3ffc2d5', NULL, '2026-12-25 12:00:00.67511+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('JCOI6r4HqUM1jHUc', 'bot', 'robot', 'robot', '$argon2id$v=19$m=65536,t=3,p=4$hgOSr2xnkravmjT+dCFhag$O+v1L0Wg8TARgqLBqbkn5p66eZLjag0rgv+ZQJJV1rY', '2026-12-25 12:00:02.827335+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('Z8G7K1dZV8qBKo0j', 'guest', 'guest-c6a7c8662266355d', 'guest-c6a7c8662266355d', NULL, '2026-12-25 12:00:03.159607+00', NULL, false, '4s6bzfjBMp6t83ub');
INSERT INTO public.users VALUES ('dBGrO4exGyAodGAw', 'guest', 'guest-244bf696', 'guest-244bf696', NULL, '2026-12-25 12:00:03.558241+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('0l7Tx9iVMFQBuvYo', 'guest', 'guest-fe085c2e6a086c3e', 'guest-fe085c2e6a086c3e', NULL, '2026-12-25 12:00:04.172324+00', NULL, false, 'X4b9sO1Z2hnyyZN8');
INSERT INTO public.users VALUES ('9JWPOTaEQ1RhMumX', 'guest', 'guest-3c1386720e3a7015', 'guest-3c1386720e3a7015', NULL, '2026-12-25 12:00:04.172324+00', NULL, false, 'X4b9sO1Z2hnyyZN8');
SELECT pg_catalog.setval('public.activity_id_seq', 23, true);
SELECT pg_catalog.setval('public.challenge_players_id_seq', 9, true);
SELECT pg_catalog.setval('public.members_id_seq', 3, true);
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
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT pk_device_codes PRIMARY KEY (user_id);
ALTER TABLE ONLY public.ended_codes
    ADD CONSTRAINT pk_ended_codes PRIMARY KEY (digest);
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT pk_game_sessions PRIMARY KEY (id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT pk_groups PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT pk_installation PRIMARY KEY (id);
ALTER TABLE ONLY public.known_devices
    ADD CONSTRAINT pk_known_devices PRIMARY KEY (user_id, device);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (id);
ALTER TABLE ONLY public.pack_notes
    ADD CONSTRAINT pk_pack_notes PRIMARY KEY (pack_id);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT pk_packs PRIMARY KEY (id);
ALTER TABLE ONLY public.phrase_blocks
    ADD CONSTRAINT pk_phrase_blocks PRIMARY KEY (pack_id, number);
ALTER TABLE ONLY public.phrases_met
    ADD CONSTRAINT pk_phrases_met PRIMARY KEY (id);
ALTER TABLE ONLY public.recent_draws
    ADD CONSTRAINT pk_recent_draws PRIMARY KEY (user_id, pack_id);
ALTER TABLE ONLY public.show_players
    ADD CONSTRAINT pk_show_players PRIMARY KEY (show_id, user_id);
ALTER TABLE ONLY public.shown_secrets
    ADD CONSTRAINT pk_shown_secrets PRIMARY KEY (challenge_id, round, device);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT pk_shows PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboards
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
    ADD CONSTRAINT uq_challenges_day_game_language UNIQUE (day, game, language);
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT uq_device_codes_digest UNIQUE (digest);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT uq_members_group_id_name_key UNIQUE (group_id, name_key);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT uq_members_user_id_group_id UNIQUE (user_id, group_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_id_kind UNIQUE (id, kind);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_username_key UNIQUE (username_key);
CREATE INDEX ix_activity_user_id_id ON public.activity USING btree (user_id, id);
CREATE INDEX ix_challenge_players_challenge_id_id ON public.challenge_players USING btree (challenge_id, id);
CREATE INDEX ix_challenge_players_member_id ON public.challenge_players USING btree (member_id) WHERE (member_id IS NOT NULL);
CREATE INDEX ix_challenge_players_standings ON public.challenge_players USING btree (challenge_id, listed, points DESC, milliseconds, id);
CREATE INDEX ix_challenges_author_id_created_at_id ON public.challenges USING btree (author_id, created_at, id);
CREATE UNIQUE INDEX ix_challenges_code ON public.challenges USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_challenges_deleted ON public.challenges USING btree (id) WHERE (deleted = true);
CREATE INDEX ix_challenges_group_id ON public.challenges USING btree (group_id) WHERE (group_id IS NOT NULL);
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
CREATE UNIQUE INDEX ix_groups_code ON public.groups USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_groups_deleted ON public.groups USING btree (id) WHERE (deleted = true);
CREATE INDEX ix_groups_owner_id ON public.groups USING btree (owner_id);
CREATE UNIQUE INDEX ix_groups_start_key_owner_id ON public.groups USING btree (start_key, owner_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_leaderboards_board ON public.leaderboards USING btree (game, level, period, since, kind, points, user_id);
CREATE UNIQUE INDEX ix_members_code ON public.members USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_packs_owner_id ON public.packs USING btree (owner_id);
CREATE UNIQUE INDEX ix_packs_start_key_owner_id ON public.packs USING btree (start_key, owner_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_phrases_met_group_id ON public.phrases_met USING btree (group_id);
CREATE INDEX ix_phrases_met_user_id ON public.phrases_met USING btree (user_id);
CREATE INDEX ix_recent_draws_pack_id ON public.recent_draws USING btree (pack_id);
CREATE INDEX ix_show_players_user_id ON public.show_players USING btree (user_id);
CREATE UNIQUE INDEX ix_shows_code ON public.shows USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX ix_shows_group_id_created_at_id ON public.shows USING btree (group_id, created_at, id);
CREATE INDEX ix_shows_host_id_created_at_id ON public.shows USING btree (host_id, created_at, id);
CREATE INDEX ix_shows_next_id ON public.shows USING btree (next_id);
CREATE UNIQUE INDEX ix_shows_start_key_host_id ON public.shows USING btree (start_key, host_id) WHERE (start_key IS NOT NULL);
CREATE INDEX ix_tallies_ladder ON public.tallies USING btree (game, level, kind, skill, user_id) WHERE (skill IS NOT NULL);
CREATE INDEX ix_tokens_device ON public.tokens USING btree (device) WHERE (device IS NOT NULL);
CREATE INDEX ix_tokens_user_id ON public.tokens USING btree (user_id);
CREATE INDEX ix_users_deleted ON public.users USING btree (id) WHERE (deleted = true);
CREATE INDEX ix_users_managed_by ON public.users USING btree (managed_by) WHERE (managed_by IS NOT NULL);
CREATE UNIQUE INDEX ix_users_signup_key ON public.users USING btree (signup_key) WHERE (signup_key IS NOT NULL);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT fk_activity_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT fk_challenge_players_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT fk_challenge_players_member_id FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_players
    ADD CONSTRAINT fk_challenge_players_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenge_rounds
    ADD CONSTRAINT fk_challenge_rounds_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_author_id FOREIGN KEY (author_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_next_id FOREIGN KEY (next_id) REFERENCES public.challenges(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT fk_counters_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.device_codes
    ADD CONSTRAINT fk_device_codes_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT fk_game_sessions_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT fk_game_sessions_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT fk_groups_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.known_devices
    ADD CONSTRAINT fk_known_devices_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pack_notes
    ADD CONSTRAINT fk_pack_notes_pack_id FOREIGN KEY (pack_id) REFERENCES public.packs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT fk_packs_owner_id FOREIGN KEY (owner_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.phrase_blocks
    ADD CONSTRAINT fk_phrase_blocks_pack_id FOREIGN KEY (pack_id) REFERENCES public.packs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.phrases_met
    ADD CONSTRAINT fk_phrases_met_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.phrases_met
    ADD CONSTRAINT fk_phrases_met_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recent_draws
    ADD CONSTRAINT fk_recent_draws_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.show_players
    ADD CONSTRAINT fk_show_players_show_id FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.show_players
    ADD CONSTRAINT fk_show_players_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shown_secrets
    ADD CONSTRAINT fk_shown_secrets_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT fk_shows_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT fk_shows_host_id FOREIGN KEY (host_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT fk_shows_next_id FOREIGN KEY (next_id) REFERENCES public.shows(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.leaderboards
    ADD CONSTRAINT fk_standings_user_id_kind FOREIGN KEY (user_id, kind) REFERENCES public.users(id, kind) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT fk_tallies_user_id_kind FOREIGN KEY (user_id, kind) REFERENCES public.users(id, kind) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT fk_users_managed_by FOREIGN KEY (managed_by) REFERENCES public.groups(id) ON DELETE SET NULL;
