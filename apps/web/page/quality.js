// Chooses how many pixels to draw, from what frames have cost. A frame's cost goes by its area.

export const LEAST_HEIGHT = 240;
const MOST_HEIGHT = 2160;
/** In milliseconds, of the 16.7 between steps: what is too slow, and what a new height is chosen to cost. */
const TOO_SLOW = 13;
const AIM = 9;
/** Frames that come further apart than this are being missed, perhaps for work done on other threads. */
const LATE = 24;
const VERDICT_MILLISECONDS = 1000;
const LEAST_FRAMES = 5;
/** Verdicts in a row with time to spare, before the height is first raised. */
const FIRST_PATIENCE = 8;

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];
}

export class Quality {
  /** The most rows that this device is thought to manage. */
  limit = MOST_HEIGHT;
  /** @type {number[]} */
  costs = [];
  /** @type {number[]} */
  gaps = [];
  easyVerdicts = 0;
  patience = FIRST_PATIENCE;

  /**
   * @param {number} sharp The rows that the screen has for the view.
   * @returns {number}
   */
  heightFor(sharp) {
    return Math.max(Math.min(sharp, this.limit), LEAST_HEIGHT);
  }

  /**
   * @param {number} height Of the frame.
   * @param {number} cost Milliseconds spent on it.
   * @param {number} gap Milliseconds since the one before.
   */
  note(height, cost, gap) {
    this.costs.push(cost);
    this.gaps.push(gap);
    if (this.gaps.length >= LEAST_FRAMES && this.gaps.reduce((sum, each) => sum + each) >= VERDICT_MILLISECONDS) {
      this.judge(height, quantile(this.costs, 0.75), quantile(this.gaps, 0.5));
      this.forget();
    }
  }

  forget() {
    this.costs = [];
    this.gaps = [];
  }

  /**
   * @param {number} height
   * @param {number} cost
   * @param {number} gap
   */
  judge(height, cost, gap) {
    const affordable = Math.round(height * Math.sqrt(AIM / Math.max(cost, 0.1)));
    // A display held to 30 frames a second is late too, but its frames are cheap.
    if (cost > TOO_SLOW || (gap > LATE && cost > AIM * 0.75)) {
      this.limit = Math.min(affordable, Math.round(height * 0.8));
      this.easyVerdicts = 0;
    } else if (this.limit <= height && gap <= LATE && affordable >= height * 1.3) {
      if (++this.easyVerdicts >= this.patience) {
        this.limit = Math.min(affordable, MOST_HEIGHT);
        this.easyVerdicts = 0;
        this.patience *= 2; // So that it cannot keep going up and down.
      }
    } else {
      this.easyVerdicts = 0;
    }
  }
}
