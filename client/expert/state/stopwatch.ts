/** Adds up the time for which each trial has been on view. */
export class Stopwatch {
  private readonly totals = new Map<string, number>();
  private running: { trialId: string; since: number } | null = null;

  /** Counts for `trialId` from now on, or for no trial. */
  switchTo(trialId: string | null): void {
    if (this.running) this.totals.set(this.running.trialId, this.read(this.running.trialId));
    this.running = trialId === null ? null : { trialId, since: performance.now() };
  }

  /** Carries over time that was counted on an earlier visit or another device. */
  atLeast(trialId: string, ms: number): void {
    this.totals.set(trialId, Math.max(ms, this.totals.get(trialId) ?? 0));
  }

  read(trialId: string): number {
    const current = this.running?.trialId === trialId ? performance.now() - this.running.since : 0;
    return Math.round((this.totals.get(trialId) ?? 0) + current);
  }
}
