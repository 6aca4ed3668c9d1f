/** Something that a button sets off: one run at a time, and its error kept for an `ErrorMessage`. */
export class Task {
  busy = $state(false);
  error = $state.raw<unknown>();

  async run(work: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    try {
      await work();
    } catch (error) {
      this.error = error;
    } finally {
      this.busy = false;
    }
  }
}
