// The script of the puzzle of the day's picture. Its puzzle is fetched when it is nearly in sight.

import { defineBoards } from "../../../session/element.js";
import { showDay } from "./picture.js";

defineBoards({
  day(board, signal) {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        // Without the picture, its link still works.
        showDay(board, signal).catch(() => {});
      },
      { rootMargin: "100px" },
    );
    observer.observe(board);
    signal.addEventListener("abort", () => observer.disconnect());
  },
});
