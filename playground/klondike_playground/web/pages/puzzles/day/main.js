// The script of the puzzle of the day's picture. The rest is fetched when it is nearly in sight.

import { defineBoards } from "../../../session/element.js";

defineBoards({
  day(board, signal) {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        // Without the picture, its link still works.
        import("./picture.js")
          .then(({ showDay }) => (signal.aborted ? undefined : showDay(board, signal)))
          .catch(() => {});
      },
      { rootMargin: "100px" },
    );
    observer.observe(board);
    signal.addEventListener("abort", () => observer.disconnect());
  },
});
