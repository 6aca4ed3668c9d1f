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
INSERT INTO public.activity VALUES (1, 'qp8riuuLQBvpnavp', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'EUAGqXDrb3rybcaw', '2026-12-25 12:00:00.265647+00');
INSERT INTO public.activity VALUES (2, 'qp8riuuLQBvpnavp', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'UwjB9RyXKoBFb2UM', '2026-12-25 12:00:00.295866+00');
INSERT INTO public.activity VALUES (3, 'qp8riuuLQBvpnavp', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'etZVbe4oRuHQG7mZ', '2026-12-25 12:00:00.326405+00');
INSERT INTO public.activity VALUES (4, 'qp8riuuLQBvpnavp', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '4M9U4PGBhmP89k6P', '2026-12-25 12:00:00.348367+00');
INSERT INTO public.activity VALUES (5, 'qp8riuuLQBvpnavp', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'f5HbTEAnfP7Jn90G', '2026-12-25 12:00:00.371255+00');
INSERT INTO public.activity VALUES (6, 'qp8riuuLQBvpnavp', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'iNiNr7Qawwi0xgXk', '2026-12-25 12:00:00.394705+00');
INSERT INTO public.activity VALUES (7, 'qp8riuuLQBvpnavp', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'gqNZVkTh1TIeivKp', '2026-12-25 12:00:00.420539+00');
INSERT INTO public.activity VALUES (8, 'qp8riuuLQBvpnavp', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'UvcnBUfGhRPldwug', '2026-12-25 12:00:00.44101+00');
INSERT INTO public.activity VALUES (9, 'qp8riuuLQBvpnavp', 'game', 'You sat down across from a row of hidden pegs and tried to stare them out.', 'oiIn4k4lF7OxcBqh', '2026-12-25 12:00:00.462043+00');
INSERT INTO public.activity VALUES (10, 'qp8riuuLQBvpnavp', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'HYenKxIoDflAeP9h', '2026-12-25 12:00:00.478205+00');
INSERT INTO public.activity VALUES (11, 'qp8riuuLQBvpnavp', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'V9d2ZjEsTvLoggtu', '2026-12-25 12:00:00.520227+00');
INSERT INTO public.activity VALUES (12, 'qp8riuuLQBvpnavp', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', '2GJQhS5Be0xhtwgn', '2026-12-25 12:00:00.542708+00');
INSERT INTO public.activity VALUES (13, 'qp8riuuLQBvpnavp', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'XAbRIKwABtVnwenE', '2026-12-25 12:00:00.587166+00');
INSERT INTO public.activity VALUES (14, 'qp8riuuLQBvpnavp', 'game', 'You turned the tables, kept a secret of your own, and let the house do the sweating.', 'kmmz0MiZwzFUu7qF', '2026-12-25 12:00:00.615725+00');
INSERT INTO public.activity VALUES (15, 'qp8riuuLQBvpnavp', 'rules', 'You read the rules, which sets you apart from most of our guests.', NULL, '2026-12-25 12:00:00.639519+00');
INSERT INTO public.activity VALUES (16, 'r7RFSDBB7zAQMVSH', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'M9CngueiZudgoyRF', '2026-12-25 12:00:00.829234+00');
INSERT INTO public.activity VALUES (17, 'w6nk4EQBvkrhGxGj', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '1J4vmxN4EiluGueo', '2026-12-25 12:00:00.933291+00');
INSERT INTO public.activity VALUES (18, 'w6nk4EQBvkrhGxGj', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'gs6vMpHtizYgq1wy', '2026-12-25 12:00:01.008095+00');
INSERT INTO public.activity VALUES (19, 'pP3gkyemoiNGbwN1', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'O740SXD1drRAHoXS', '2026-12-25 12:00:01.16583+00');
INSERT INTO public.activity VALUES (20, 'w6nk4EQBvkrhGxGj', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'Org4DWljM3Io8LLz', '2026-12-25 12:00:01.222691+00');
INSERT INTO public.activity VALUES (21, 'w6nk4EQBvkrhGxGj', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', '3S5lFX5oj8Izba7i', '2026-12-25 12:00:01.346836+00');
INSERT INTO public.activity VALUES (22, 'w6nk4EQBvkrhGxGj', 'game', 'You went after one number in a hundred, armed with five guesses and some nerve.', 'LPoSn9TiwqH0kGuH', '2026-12-25 12:00:01.645721+00');
INSERT INTO public.activity VALUES (23, 'w6nk4EQBvkrhGxGj', 'game', 'You set out to bring a hidden phrase to light, with nothing but the alphabet.', 'yMe2K8R8dwyBLRCQ', '2026-12-25 12:00:01.795925+00');
INSERT INTO public.alembic_version VALUES ('0018');
INSERT INTO public.challenge_players VALUES (1, 'Vs119DGqQnJEEb4X', 'w6nk4EQBvkrhGxGj', 'Back row', 'default', 'back row', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 6, 36, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (2, '7EHTSjsYt25BA8Pn', 'w6nk4EQBvkrhGxGj', 'Back row', 'default', 'back row', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 5, 25, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (3, 'b7ZsZ93H2SFCZckR', 'pP3gkyemoiNGbwN1', 'Otter', 'author', NULL, false, true, 2, 0, 1, 1, 200, 0, 0, 14, 0, 0, NULL, 0, 1, true, false, 1, 0, NULL);
INSERT INTO public.challenge_players VALUES (4, 'hm1Ud3oo63Ba3Ndo', 'w6nk4EQBvkrhGxGj', 'guest-20219237', 'default', 'guest-20219237', false, true, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (5, 'n42bo8mfoUHpJWPN', 'CSbWmwl1ZQEuKps0', 'Heron', 'player', 'heron', false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (6, 'Dq8FIXtMv77f4B4F', 'CSbWmwl1ZQEuKps0', 'Heron', 'player', 'heron', false, true, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (7, 'Dq8FIXtMv77f4B4F', 'w6nk4EQBvkrhGxGj', 'guest-20219237', 'default', 'guest-20219237', false, true, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (8, 'CG789lIfgfxZylGn', 'w6nk4EQBvkrhGxGj', 'guest-20219237', 'default', 'guest-20219237', false, false, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_players VALUES (9, 'SPjIwhRXoaNplqJ6', 'w6nk4EQBvkrhGxGj', 'guest-20219237', 'default', 'guest-20219237', false, true, 1, 0, 1, 0, 0, 0, 0, 0, 6, 36, NULL, 0, NULL, true, false, 0, 0, NULL);
INSERT INTO public.challenge_rounds VALUES ('CG789lIfgfxZylGn', 1, '47', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('8h6Q3XLfayx3ZLJQ', 1, '"A cherry on top"', '{"setup":{"template":"_ ______ __ ___","category":"Food and drink","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":12,"written_length":12,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('5HqzBgsTL33lXDjt', 1, '["red","yellow","yellow","yellow"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('Vs119DGqQnJEEb4X', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('7EHTSjsYt25BA8Pn', 1, '13', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('5BNCNjqvjATfgcqf', 1, '"Fun facts"', '{"setup":{"template":"___ _____","category":"Same Letter","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":8,"written_length":8,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('4BB1vD2IoEXemmTE', 1, '["green","blue","yellow","yellow"]', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('b7ZsZ93H2SFCZckR', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('b7ZsZ93H2SFCZckR', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('n42bo8mfoUHpJWPN', 1, '18', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('Dq8FIXtMv77f4B4F', 1, '"tea"', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('Dq8FIXtMv77f4B4F', 2, '"milk"', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenge_rounds VALUES ('SPjIwhRXoaNplqJ6', 1, '"El que la sigue la consigue"', '{"setup":{"template":"__ ___ __ _____ __ ________","category":"Refranes y dichos","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":22,"written_length":22,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}');
INSERT INTO public.challenges VALUES ('CG789lIfgfxZylGn', 'number', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.051708+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('8h6Q3XLfayx3ZLJQ', 'wheel', 'normal', NULL, false, '2026-12-24', '2026-12-24 12:00:00.051708+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('5HqzBgsTL33lXDjt', 'mastermind', 'beginner', NULL, false, '2026-12-24', '2026-12-24 12:00:00.051708+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('Vs119DGqQnJEEb4X', 'wheel', 'normal', 'qp8riuuLQBvpnavp', true, NULL, '2026-12-25 12:00:00.899609+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, '6KJMWD', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('7EHTSjsYt25BA8Pn', 'number', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:00.916273+00', 5, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('5BNCNjqvjATfgcqf', 'wheel', 'normal', NULL, false, '2026-12-25', '2026-12-25 12:00:00.916273+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('4BB1vD2IoEXemmTE', 'mastermind', 'beginner', NULL, false, '2026-12-25', '2026-12-25 12:00:00.916273+00', 12, 1, 100, NULL, NULL, 1, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('b7ZsZ93H2SFCZckR', 'wheel', 'normal', 'qp8riuuLQBvpnavp', true, NULL, '2026-12-25 12:00:01.038064+00', 6, 2, 100, NULL, NULL, 2, NULL, NULL, NULL, NULL, true, true, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, 'b7ZsZ93H2SFCZckR', '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('hm1Ud3oo63Ba3Ndo', 'number', 'normal', 'qp8riuuLQBvpnavp', false, NULL, '2026-12-25 12:00:01.211696+00', 5, 2, 100, NULL, NULL, 3, '2027-01-01 00:00:00+00', '837fc2d8cfec1338b6b454f1247b54da0550c75c8779870d1195759437ed2cb0', 'XDCDPJ', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('Dq8FIXtMv77f4B4F', 'wheel', 'easy', 'qp8riuuLQBvpnavp', true, NULL, '2026-12-25 12:00:01.312142+00', 6, 3, 50, NULL, NULL, 2, NULL, NULL, '9KPKPW', NULL, false, false, false, 1, NULL, '2026-12-25 12:00:01.33556+00', NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.challenges VALUES ('SPjIwhRXoaNplqJ6', 'wheel', 'normal', 'qp8riuuLQBvpnavp', false, NULL, '2026-12-25 12:00:01.77992+00', 6, 2, 100, NULL, NULL, 1, NULL, NULL, 'HX79X9', NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, '[]', 0, 'es');
INSERT INTO public.challenges VALUES ('n42bo8mfoUHpJWPN', 'number', 'normal', 'qp8riuuLQBvpnavp', false, NULL, '2026-12-25 12:00:01.238803+00', 5, 2, 100, NULL, NULL, 1, '2026-12-25 12:00:01.312142+00', NULL, 'MFHNMN', NULL, false, false, false, 0, NULL, NULL, NULL, 'Dq8FIXtMv77f4B4F', false, true, false, NULL, NULL, '[]', 0, 'en');
INSERT INTO public.counters VALUES ('d343cadafddede43cd8f6578a3a203d9', NULL, 1, 1798286400);
INSERT INTO public.counters VALUES ('d258366030447c07d8be84d2c094a0ee', NULL, 2, 1798286401);
INSERT INTO public.counters VALUES ('aa81f2c6f2dca52ad1b9af3959a14991', NULL, 4, 1798203600);
INSERT INTO public.counters VALUES ('de647d1f18212200c5ca801a71356402', NULL, 4, 1798203600);
INSERT INTO public.counters VALUES ('906fca6343b61ab5806ae4673573ce99', NULL, 1, 1798286401);
INSERT INTO public.counters VALUES ('c6ce654b68442857620ef7a039980429', NULL, 42, 1798286400);
INSERT INTO public.counters VALUES ('7a23fa3302ea8e9e2f6784e2664c14fc', NULL, 7, 1798286400);
INSERT INTO public.counters VALUES ('dd001ade052e3e8a5821937719add347', NULL, 53, 1798286400);
INSERT INTO public.device_codes VALUES ('w6nk4EQBvkrhGxGj', '5e570e3576852ba934cbbe18788de77647639f95fe9258d4fcd30ddb9f9334ee', '2026-12-25 12:10:01.827265+00', NULL);
INSERT INTO public.ended_codes VALUES ('6cb740e8a49f1799d673f4860d7e12bb77d972f943fc1565db54f54fff9c94b8', true);
INSERT INTO public.game_sessions VALUES ('EUAGqXDrb3rybcaw', 'qp8riuuLQBvpnavp', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.265647+00', 2, 'playing', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null}],"hints":[{"after_turn":1,"low":51,"high":75}]}', '73', 'null', false, '{"79f076abdd19a752db72":"2190c14e43d960de4015"}', NULL, 1, 1, NULL, 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('UwjB9RyXKoBFb2UM', 'qp8riuuLQBvpnavp', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.295866+00', 2, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_low"},"remark":null},{"number":2,"guess":73,"feedback":{"result":"correct"},"remark":null}],"hints":[]}', '73', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:00.311796+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('etZVbe4oRuHQG7mZ', 'qp8riuuLQBvpnavp', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.326405+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '89', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.336722+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('4M9U4PGBhmP89k6P', 'qp8riuuLQBvpnavp', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.348367+00', 2, 'playing', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null}],"hints":[{"after_turn":1,"letter":"R","positions":[6],"letters":"r"}]}', '"Café crème"', 'null', false, '{"79f076abdd19a752db72":"6554ea73b354105e711a"}', NULL, 0, 1, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('f5HbTEAnfP7Jn90G', 'qp8riuuLQBvpnavp', 'wheel', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.371255+00', 2, 'won', '{"setup":{"template":"____ _____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":9,"written_length":9,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[3,7,9],"letters":"éèe"},"remark":null},{"number":2,"guess":"Café crème","feedback":{"positions":[0,1,2,5,6,8],"letters":"Cafcrm"},"remark":null}],"hints":[]}', '"Café crème"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.386782+00', 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('iNiNr7Qawwi0xgXk', 'qp8riuuLQBvpnavp', 'wheel', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.394705+00', 1, 'forfeited', '{"setup":{"template":"____ ________","category":"People and jobs","keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":12,"written_length":12,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"Film director"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.410981+00', 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('gqNZVkTh1TIeivKp', 'qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.420539+00', 2, 'playing', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null}],"hints":[{"after_turn":1,"position":3,"colour":"yellow"}]}', '["red","green","blue","yellow"]', 'null', false, '{"79f076abdd19a752db72":"4ee66133b86b35880dfd"}', NULL, 1, 1, NULL, 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('UvcnBUfGhRPldwug', 'qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.44101+00', 2, 'won', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[{"number":1,"guess":["red","red","green","green"],"feedback":{"exact":1,"partial":1},"remark":null},{"number":2,"guess":["red","green","blue","yellow"],"feedback":{"exact":4,"partial":0},"remark":null}],"hints":[]}', '["red","green","blue","yellow"]', 'null', false, '{}', 0, 2, 0, '2026-12-25 12:00:00.454783+00', 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, true, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('oiIn4k4lF7OxcBqh', 'qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.462043+00', 1, 'forfeited', '{"setup":{"pegs":4,"colours":["red","green","blue","yellow","cyan","magenta"]},"turns":[],"hints":[]}', '["red","magenta","green","red"]', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.47049+00', 12, 1, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('HYenKxIoDflAeP9h', 'qp8riuuLQBvpnavp', 'number', 'normal', 'classic', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.478205+00', 5, 'lost', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":50,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":50,"feedback":{"result":"too_high"},"remark":{"kind":"repeated","text":{"key":"That one again. Shall I open a window?","plural":null,"values":{}}}},{"number":3,"guess":60,"feedback":{"result":"too_high"},"remark":{"kind":"wasted","text":{"key":"I did mention that it was below {number}. Perhaps I mumbled.","plural":null,"values":{"number":50}}}},{"number":4,"guess":4,"feedback":{"result":"too_high"},"remark":null},{"number":5,"guess":3,"feedback":{"result":"too_high"},"remark":null}],"hints":[]}', '1', 'null', false, '{}', 0, 5, 0, '2026-12-25 12:00:00.511591+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('V9d2ZjEsTvLoggtu', 'qp8riuuLQBvpnavp', 'wheel', 'normal', 'classic', false, 'Cx8bJS1C3vXa4TNS', NULL, NULL, NULL, '2026-12-25 12:00:00.520227+00', 1, 'playing', '{"setup":{"template":"___ _____","category":"Días","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":"1 de enero","tries":6,"forgiving":false,"accents_count":true,"language":"en","edition":2,"letter_count":8,"written_length":8,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"Ñ","feedback":{"positions":[1],"letters":"ñ"},"remark":null}],"hints":[]}', '"año nuevo"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('2GJQhS5Be0xhtwgn', 'qp8riuuLQBvpnavp', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.542708+00', 4, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":63,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":56,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":51,"high":100},{"after_turn":0,"low":51,"high":75}]}', '56', 'null', false, '{}', 40, 2, 2, '2026-12-25 12:00:00.572519+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('XAbRIKwABtVnwenE', 'qp8riuuLQBvpnavp', 'wheel', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.587166+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":1,"letter_count":null,"written_length":null,"joined":[],"direction":null,"opposite":[]},"turns":[{"number":1,"guess":"A","feedback":{"positions":[1],"letters":"A"},"remark":null}],"hints":[]}', 'null', '"Y"', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('kmmz0MiZwzFUu7qF', 'qp8riuuLQBvpnavp', 'number', 'normal', 'nightmare', false, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.615725+00', 2, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '5', 'null', true, '{}', 0, 0, 0, '2026-12-25 12:00:00.623793+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('M9CngueiZudgoyRF', 'r7RFSDBB7zAQMVSH', 'number', 'normal', 'classic', true, NULL, NULL, NULL, NULL, '2026-12-25 12:00:00.829234+00', 6, 'won', '{"setup":{"low":1,"high":100},"turns":[{"number":1,"guess":13,"feedback":{"result":"too_high"},"remark":null},{"number":2,"guess":6,"feedback":{"result":"too_high"},"remark":null},{"number":3,"guess":3,"feedback":{"result":"too_high"},"remark":null},{"number":4,"guess":1,"feedback":{"result":"correct"},"remark":null}],"hints":[{"after_turn":0,"low":1,"high":50},{"after_turn":0,"low":1,"high":25}]}', '1', 'null', false, '{}', 30, 4, 2, '2026-12-25 12:00:00.875639+00', 5, 2, 100, NULL, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('1J4vmxN4EiluGueo', 'w6nk4EQBvkrhGxGj', 'wheel', 'normal', 'classic', false, NULL, 'Vs119DGqQnJEEb4X', NULL, NULL, '2026-12-25 12:00:00.933291+00', 1, 'forfeited', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:00.982959+00', 6, 2, 100, 1, 0, false, NULL, false, NULL, NULL, false, NULL, false, 0);
INSERT INTO public.game_sessions VALUES ('gs6vMpHtizYgq1wy', 'w6nk4EQBvkrhGxGj', 'number', 'normal', 'classic', false, NULL, '7EHTSjsYt25BA8Pn', NULL, NULL, '2026-12-25 12:00:01.008095+00', 1, 'forfeited', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '13', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.027352+00', 5, 2, 100, 1, 0, false, '2026-12-25', false, NULL, NULL, false, 0, false, NULL);
INSERT INTO public.game_sessions VALUES ('O740SXD1drRAHoXS', 'pP3gkyemoiNGbwN1', 'wheel', 'normal', 'classic', false, NULL, 'b7ZsZ93H2SFCZckR', NULL, NULL, '2026-12-25 12:00:01.16583+00', 1, 'won', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"tea","feedback":{"positions":[0,1,2],"letters":"tea"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.180048+00', 6, 2, 100, 1, 200, false, NULL, false, NULL, NULL, true, NULL, false, 1);
INSERT INTO public.game_sessions VALUES ('8uds9Vt4E4IK8CVs', 'pP3gkyemoiNGbwN1', 'wheel', 'normal', 'classic', false, NULL, 'b7ZsZ93H2SFCZckR', NULL, NULL, '2026-12-25 12:00:01.190586+00', 1, 'playing', '{"setup":{"template":"____","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"en","edition":2,"letter_count":4,"written_length":4,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"M","feedback":{"positions":[0],"letters":"m"},"remark":null}],"hints":[]}', '"milk"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 2, 100, 2, NULL, false, NULL, false, NULL, NULL, false, NULL, false, 0.25);
INSERT INTO public.game_sessions VALUES ('Org4DWljM3Io8LLz', 'w6nk4EQBvkrhGxGj', 'number', 'normal', 'classic', false, NULL, 'hm1Ud3oo63Ba3Ndo', NULL, NULL, '2026-12-25 12:00:01.222691+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '12', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('GW87s7s8RS21xmi2', 'w6nk4EQBvkrhGxGj', 'number', 'normal', 'classic', false, NULL, 'hm1Ud3oo63Ba3Ndo', NULL, NULL, '2026-12-25 12:00:01.222691+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '17', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 2, NULL, false, NULL, false, NULL, NULL, false, NULL, false, NULL);
INSERT INTO public.game_sessions VALUES ('3S5lFX5oj8Izba7i', 'w6nk4EQBvkrhGxGj', 'wheel', 'easy', 'classic', false, NULL, 'Dq8FIXtMv77f4B4F', NULL, NULL, '2026-12-25 12:00:01.33556+00', 1, 'playing', '{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","extra_keys":"","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":true,"accents_count":false,"language":"en","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"E","feedback":{"positions":[1],"letters":"e"},"remark":null}],"hints":[]}', '"tea"', 'null', false, '{}', NULL, 0, 0, NULL, 6, 3, 50, 1, NULL, false, NULL, false, NULL, NULL, false, NULL, false, 0.33333333333333337);
INSERT INTO public.game_sessions VALUES ('LPoSn9TiwqH0kGuH', 'w6nk4EQBvkrhGxGj', 'number', 'normal', 'classic', false, NULL, 'CG789lIfgfxZylGn', NULL, NULL, '2026-12-25 12:00:01.645721+00', 0, 'playing', '{"setup":{"low":1,"high":100},"turns":[],"hints":[]}', '47', 'null', false, '{}', NULL, NULL, NULL, NULL, 5, 2, 100, 1, NULL, true, '2026-12-24', false, NULL, NULL, false, 0, false, NULL);
INSERT INTO public.game_sessions VALUES ('yMe2K8R8dwyBLRCQ', 'w6nk4EQBvkrhGxGj', 'wheel', 'normal', 'classic', false, NULL, 'SPjIwhRXoaNplqJ6', NULL, NULL, '2026-12-25 12:00:01.795925+00', 1, 'forfeited', '{"setup":{"template":"__ ___ __ _____ __ ________","category":"Refranes y dichos","keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":22,"written_length":22,"joined":[],"direction":"ltr","opposite":[]},"turns":[],"hints":[]}', '"El que la sigue la consigue"', 'null', false, '{}', 0, 0, 0, '2026-12-25 12:00:01.812969+00', 6, 2, 100, 1, 0, false, NULL, false, NULL, NULL, false, NULL, false, 0);
INSERT INTO public.groups VALUES (NULL, NULL, 'b7ZsZ93H2SFCZckR', 'qp8riuuLQBvpnavp', 'Class list', 'class', NULL, true, true, false, '2026-12-25 12:00:01.038064+00', 'en');
INSERT INTO public.groups VALUES (NULL, NULL, 'laf5fzfxhk8uaJfy', 'qp8riuuLQBvpnavp', 'Year 4', 'class', NULL, true, false, false, '2026-12-25 12:00:01.668414+00', 'es');
INSERT INTO public.installation VALUES ('c0f44e28', NULL);
INSERT INTO public.known_devices VALUES ('qp8riuuLQBvpnavp', 'f257a0cf5ec7313f65b8572adb23ef2f28f839202ababc5d04906d6220ca8810', '2026-12-25 12:00:00.160153+00');
INSERT INTO public.known_devices VALUES ('r7RFSDBB7zAQMVSH', '6e63397e595b29abaa83d3ce3386941e166183245bffc83081db6c629ac9ef24', '2026-12-25 12:00:00.810758+00');
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', 'normal', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', 'normal', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'wheel', 'normal', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', '', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', '', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', '', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'all', '', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'week', '2026-12-21', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'mastermind', 'beginner', 'day', '2026-12-25', 'person', 1, 0, 0);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', '', 'all', '', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', '', 'week', '2026-12-21', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', '', 'day', '2026-12-25', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', 'normal', 'all', '', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', 'normal', 'week', '2026-12-21', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('qp8riuuLQBvpnavp', 'number', 'normal', 'day', '2026-12-25', 'person', 2, 1, 40);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', '', 'all', '', 'bot', 1, 1, 30);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', '', 'week', '2026-12-21', 'bot', 1, 1, 30);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', '', 'day', '2026-12-25', 'bot', 1, 1, 30);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', 'normal', 'all', '', 'bot', 1, 1, 30);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', 'normal', 'week', '2026-12-21', 'bot', 1, 1, 30);
INSERT INTO public.leaderboards VALUES ('r7RFSDBB7zAQMVSH', 'number', 'normal', 'day', '2026-12-25', 'bot', 1, 1, 30);
INSERT INTO public.members VALUES (NULL, NULL, 1, 'b7ZsZ93H2SFCZckR', 'pP3gkyemoiNGbwN1', 'Otter', 'otter', 'CPWFFRMFDF', false, false);
INSERT INTO public.members VALUES (NULL, NULL, 2, 'laf5fzfxhk8uaJfy', 'ZvfuqhwMr0bTn9do', 'Wren', 'wren', '9XDPNMXRTF', false, false);
INSERT INTO public.members VALUES (NULL, NULL, 3, 'laf5fzfxhk8uaJfy', 'WBxXE5bAty8KJFxS', 'Vole', 'vole', 'CRFJ7CH7CT', false, false);
INSERT INTO public.pack_notes VALUES ('Cx8bJS1C3vXa4TNS', '[]', '{"lines":[{"line":1,"reason":{"key":"It was taken for the header.","plural":null,"values":{}},"content":"phrase | category | clue | notes","text":"phrase","category":"category","clue":"clue"},{"line":3,"reason":{"key":"It has no letters.","plural":null,"values":{}},"content":"12","text":"12","category":null,"clue":null}],"columns":[{"column":4,"header":"notes","reason":{"key":"Nothing marks it as a column to use.","plural":null,"values":{}},"cells":["easy"]}]}');
INSERT INTO public.packs VALUES ('Cx8bJS1C3vXa4TNS', 'qp8riuuLQBvpnavp', 'Week 1', 1, 'Ñ', '2026-12-25 12:00:00.228735+00', NULL, NULL, true, 1, NULL, NULL, false, 'en');
INSERT INTO public.phrase_blocks VALUES ('Cx8bJS1C3vXa4TNS', 0, '\x789c4b3cbc315f21af34b52c9fd3e5f0dac4624e4385945485d4bcd4a27c009c860a7f');
INSERT INTO public.phrases_met VALUES ('qp8riuuLQBvpnavp', 'qp8riuuLQBvpnavp', NULL, '\xfcf11514d18b8e8862b21dc2e504f207f5fdff1d');
INSERT INTO public.recent_draws VALUES ('qp8riuuLQBvpnavp', '', '[974]', 0);
INSERT INTO public.recent_draws VALUES ('qp8riuuLQBvpnavp', 'Cx8bJS1C3vXa4TNS', '[0]', 1);
INSERT INTO public.show_players VALUES ('36EIsUmYMBUISfKv', 'WBxXE5bAty8KJFxS', '2jRy3IFxQldWoJZx', NULL, NULL, false);
INSERT INTO public.show_players VALUES ('36EIsUmYMBUISfKv', 'ZvfuqhwMr0bTn9do', 'ixaYSH3RnMZHlK3t', NULL, NULL, false);
INSERT INTO public.shown_secrets VALUES ('SPjIwhRXoaNplqJ6', 1, 'e498d61d7a79afdc09ccda330c8432f2cd2fd1b9d83e4ad9ee92d5f12d896666');
INSERT INTO public.shows VALUES ('36EIsUmYMBUISfKv', 'qp8riuuLQBvpnavp', 'laf5fzfxhk8uaJfy', NULL, NULL, NULL, 'XWFRK9H', NULL, NULL, 3, false, false, false, '{"phrases":[{"text":"Año nuevo","category":null,"extra_keys":"","clue":null,"accents_count":false,"language":"es"},{"text":"tea","category":null,"extra_keys":"","clue":null,"accents_count":false,"language":"es"}],"bonus":true,"chosen":true,"seats":[{"id":"ixaYSH3RnMZHlK3t","name":null,"computer":null,"hosted":true,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":1000},{"id":"2jRy3IFxQldWoJZx","name":null,"computer":null,"hosted":true,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":0}],"status":"bonus","round":2,"play":{"setup":{"template":"___","category":null,"keys":"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ","extra_keys":"Ñ","scripts":["LATIN"],"clue":null,"tries":6,"forgiving":false,"accents_count":false,"language":"es","edition":2,"letter_count":3,"written_length":3,"joined":[],"direction":"ltr","opposite":[]},"turns":[{"number":1,"guess":"S","feedback":{"positions":[],"letters":""},"remark":null},{"number":2,"guess":"R","feedback":{"positions":[],"letters":""},"remark":null},{"number":3,"guess":"N","feedback":{"positions":[],"letters":""},"remark":null},{"number":4,"guess":"L","feedback":{"positions":[],"letters":""},"remark":null},{"number":5,"guess":"D","feedback":{"positions":[],"letters":""},"remark":null},{"number":6,"guess":"E","feedback":{"positions":[1],"letters":"e"},"remark":null}],"hints":[]},"turn":0,"position":null,"must_call":true,"tries_left":3,"idle_turns":0,"wrong_solves":[],"solved":[{"secret":"Año nuevo","seat":0,"money":1000}],"last":{"seat":0,"move":"solve","letters":[],"positions":[],"tiles":0,"money":0,"finished":{"template":"___ _____","category":null,"clue":null,"tried":[],"misses":0,"keys":["A","B","C","D","E","F","G","H","I","J","K","L","M","N","Ñ","O","P","Q","R","S","T","U","V","W","X","Y","Z"],"accents_count":false,"language":"es","direction":"ltr","opposite":[],"joined":[],"syllables":[]}}}', '{}', '2026-12-25 12:00:01.710111+00', '2026-12-25 12:00:01.751007+00', '2026-12-25 12:00:08.251007+00', NULL);
INSERT INTO public.shows VALUES ('ormUEb8idutlqq5V', 'qp8riuuLQBvpnavp', NULL, NULL, NULL, NULL, 'C6MR797', NULL, NULL, 1, false, false, false, '{"phrases":[{"text":"Lost in translation","category":"Saying","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"The Selfish Giant","category":"Fairy tale","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"A bumpy ride","category":"Travel","extra_keys":"","clue":null,"accents_count":false,"language":"en"},{"text":"Grandfather clock","category":"Around the house","extra_keys":"","clue":null,"accents_count":false,"language":"en"}],"bonus":true,"chosen":false,"seats":[{"id":"36f5TZXdx1FB1QLs","name":"Cog","computer":"hard","hosted":false,"host_only":false,"no_bankrupt":false,"free_vowels":false,"purse":0,"bank":0}],"status":"lobby","round":0,"play":null,"turn":null,"position":null,"must_call":false,"tries_left":null,"idle_turns":0,"wrong_solves":[],"solved":[],"last":null}', '{}', '2026-12-25 12:00:01.761046+00', '2026-12-25 12:00:01.761046+00', '2026-12-25 12:00:01.761046+00', NULL);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'wheel', 'normal', true, 1, 0, 0, 0, 0, '{}', 0, 'person', '[0]', NULL, false);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'mastermind', 'beginner', false, 1, 1, 0, 1, 1, '{"2":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'mastermind', 'beginner', true, 1, 0, 0, 0, 0, '{}', 0, 'person', '[0]', NULL, false);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'number', 'normal', false, 2, 1, 0, 0, 1, '{"2":1}', 0, 'person', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('qp8riuuLQBvpnavp', 'number', 'normal', true, 2, 1, 40, 1, 1, '{"2":1}', 0, 'person', '[0,40]', NULL, false);
INSERT INTO public.tallies VALUES ('r7RFSDBB7zAQMVSH', 'number', 'normal', true, 1, 1, 30, 1, 1, '{"4":1}', 0, 'bot', '[30]', NULL, false);
INSERT INTO public.tallies VALUES ('w6nk4EQBvkrhGxGj', 'number', 'normal', false, 1, 0, 0, 0, 0, '{}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('pP3gkyemoiNGbwN1', 'wheel', 'normal', false, 1, 1, 0, 1, 1, '{"0":1}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tallies VALUES ('w6nk4EQBvkrhGxGj', 'wheel', 'normal', false, 2, 0, 0, 0, 0, '{}', 0, 'guest', '[]', NULL, false);
INSERT INTO public.tokens VALUES ('YjBWF8nHKEYpROiD', 'qp8riuuLQBvpnavp', '764805a656e28e08aab6c299dadab58bffc2335f5134355bddc6592fcbc2722d', NULL, '2026-12-25 12:00:00.160153+00', '2026-12-25 12:00:00.160153+00', NULL);
INSERT INTO public.tokens VALUES ('hEmEZs7HBlmnoKjS', 'w6nk4EQBvkrhGxGj', '9765a1f4a00e0d70ceb2e531e28069a7f2468e018da65768efc06f7971124a74', NULL, '2026-12-25 12:00:00.208115+00', '2026-12-25 12:00:00.208115+00', NULL);
INSERT INTO public.tokens VALUES ('hqXiDRKjMIpqsuR2', 'r7RFSDBB7zAQMVSH', 'e4f0519cb9bc127f8e57c53cb6ef79626e1d02669db351024462d1f984c089b1', NULL, '2026-12-25 12:00:00.810758+00', '2026-12-25 12:00:00.810758+00', NULL);
INSERT INTO public.tokens VALUES ('4l3ifh912rhTZTdz', 'qp8riuuLQBvpnavp', '56c74ad4fb1267eabaa6732a88c7a19524e9121399b69080f021cf03b0fe7424', 'bot', '2026-12-25 12:00:00.884657+00', '2026-12-25 12:00:00.884657+00', NULL);
INSERT INTO public.tokens VALUES ('yvxgA6seD1rAB3wD', 'pP3gkyemoiNGbwN1', '0e2024d3d342c81fdf6ea9da419656bbb1c84c25adf4217268dfc9b6b8349b85', NULL, '2026-12-25 12:00:01.111366+00', '2026-12-25 12:00:01.111366+00', NULL);
INSERT INTO public.tokens VALUES ('H6Y4SM33NmFr0SAG', 'CSbWmwl1ZQEuKps0', 'dc42f5420b98a2f2b16b160acfdf5785ca6ff34a99764a0e29eb75e0652bd0a7', NULL, '2026-12-25 12:00:01.271923+00', '2026-12-25 12:00:01.271923+00', NULL);
INSERT INTO public.tokens VALUES ('0hb5pC71COZJ72bT', 'ZvfuqhwMr0bTn9do', '06353c55f7ad8d5cbcae94fa4f2617184507e06096e624f5380e6ed3e47efaaf', NULL, '2026-12-25 12:00:01.866999+00', '2026-12-25 12:00:01.866999+00', NULL);
INSERT INTO public.users VALUES ('qp8riuuLQBvpnavp', 'person', 'quizzer', 'quizzer', '$argon2id$v=19$m=65536,t=3,p=4$pODinLx8jIGB6oIVOodQEw$TQbzQkimNud6rmqb0Fnc7e7K2O187XMWcYe8lbLsUE4', '2026-12-25 12:00:00.160153+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('w6nk4EQBvkrhGxGj', 'guest', 'guest-20219237', 'guest-20219237', NULL, '2026-12-25 12:00:00.208115+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('r7RFSDBB7zAQMVSH', 'bot', 'robot', 'robot', '$argon2id$v=19$m=65536,t=3,p=4$PFI5DmYRqoG0uWppL7spXQ$5XnknrUuGhh6N8MEz1l5VoMuIuSnh7XcUv5vbUC7joo', '2026-12-25 12:00:00.810758+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('pP3gkyemoiNGbwN1', 'guest', 'guest-8e5dee89de8a5ca8', 'guest-8e5dee89de8a5ca8', NULL, '2026-12-25 12:00:01.038064+00', NULL, false, 'b7ZsZ93H2SFCZckR');
INSERT INTO public.users VALUES ('CSbWmwl1ZQEuKps0', 'guest', 'guest-b078f5cb', 'guest-b078f5cb', NULL, '2026-12-25 12:00:01.271923+00', NULL, false, NULL);
INSERT INTO public.users VALUES ('ZvfuqhwMr0bTn9do', 'guest', 'guest-420e2f7c27f1ac85', 'guest-420e2f7c27f1ac85', NULL, '2026-12-25 12:00:01.668414+00', NULL, false, 'laf5fzfxhk8uaJfy');
INSERT INTO public.users VALUES ('WBxXE5bAty8KJFxS', 'guest', 'guest-4bceff6d6de3820d', 'guest-4bceff6d6de3820d', NULL, '2026-12-25 12:00:01.668414+00', NULL, false, 'laf5fzfxhk8uaJfy');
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
