declare const WORDS: Record<"tooOld" | "asFile" | "notArrived", string>;
