// Keeping a burst of wishes from becoming a burst of requests.

/**
 * Wraps `work` so that it runs one at a time, with `pause` milliseconds between runs.
 * Any number of calls meanwhile bring one more run, with the latest arguments.
 */
export function paced(work, pause = 0) {
  let wish = null;
  let isBusy = false;

  return async (...values) => {
    wish = values;
    if (isBusy) return;

    isBusy = true;
    try {
      while (wish) {
        const current = wish;
        wish = null;
        await work(...current);
        if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
      }
    } finally {
      isBusy = false;
    }
  };
}
