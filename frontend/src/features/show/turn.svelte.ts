import { t } from '$lib/i18n';
import { Task } from '$lib/ui/task.svelte';
import type { Scene } from './scene';
import type { MoveName, ShowFeed } from './show.svelte';
import { fillIn, keysSpell } from './solving';

const BONUS_CONSONANTS = 3;

/** What the player at this screen is in the middle of. It lasts until the next move. */
export class Turn {
  readonly sending = new Task();
  /** What they have asked to do, where it takes more than a tap. */
  wish = $state<'vowel' | 'solve'>();
  typed = $state('');
  /** The bonus round's letters. */
  chosen = $state<string[]>([]);

  constructor(
    private readonly feed: ShowFeed,
    private readonly scene: () => Scene,
    private readonly plays: () => boolean,
  ) {}

  get moves() {
    return this.plays() ? this.scene().moves : [];
  }

  /** What is being asked for just now. */
  get asking(): MoveName | undefined {
    const { moves, wish } = this;
    if (wish && moves.includes(wish)) return wish;
    if (moves.length === 1) return moves[0];
    return this.scene().isBonus && moves.length ? 'solve' : undefined;
  }

  get attempt() {
    const { board } = this.scene();
    return board && this.asking === 'solve' ? fillIn(board, this.typed) : undefined;
  }

  /** Whether the keys on the screen can give what is asked for. */
  get usesKeys() {
    const { board } = this.scene();
    if (!board?.keys.length || !this.asking) return false;
    return this.asking !== 'solve' || keysSpell(board);
  }

  get hasAllLetters() {
    return this.chosen.length === BONUS_CONSONANTS + Math.min(1, this.feed.show.vowels.length);
  }

  canPress(key: string) {
    const { vowels } = this.feed.show;
    if (!this.usesKeys || this.scene().board!.tried.includes(key)) return false;
    const isVowel = vowels.includes(key);
    if (this.asking === 'solve') return this.attempt!.missing > 0;
    if (this.asking !== 'letters') return isVowel === (this.asking === 'vowel');
    const alike = this.chosen.filter((other) => vowels.includes(other) === isVowel);
    return alike.includes(key) || alike.length < (isVowel ? 1 : BONUS_CONSONANTS);
  }

  press(key: string) {
    const { asking, chosen } = this;
    if (!asking || !this.canPress(key)) return;
    if (asking === 'solve') this.typed += key;
    else if (asking !== 'letters') this.play(asking, key);
    else this.chosen = chosen.includes(key) ? chosen.filter((k) => k !== key) : [...chosen, key];
  }

  erase() {
    this.typed = [...this.attempt!.filled.values()].slice(0, -1).join('');
  }

  /** Sends what has been typed or chosen. */
  submit() {
    const { asking, attempt } = this;
    if (attempt && attempt.missing > 0) this.sending.error = t('Fill in every hidden tile first.');
    else if (attempt?.missing)
      this.sending.error = t('That is more letters than the board has tiles.');
    else if (asking) this.play(asking, attempt?.text ?? (this.chosen.join('') || this.typed));
  }

  play(move: MoveName, guess?: string) {
    if (this.moves.includes(move)) this.sending.run(() => this.feed.move(move, guess));
  }

  ask(wish?: 'vowel' | 'solve') {
    [this.wish, this.typed, this.sending.error] = [wish, '', undefined];
  }
}
