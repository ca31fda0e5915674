// `python3 playground/dev.py make protocol` writes this from the service's types.

/**
 * Why a move is refused.
 */
export type Cause =
  | "between-foundations"
  | "cannot-finish"
  | "game-won"
  | "king-needs-space"
  | "king-stays"
  | "needs-ace"
  | "no-column"
  | "no-passes-left"
  | "no-place"
  | "not-face-up"
  | "not-next"
  | "not-on-show"
  | "nothing-to-turn"
  | "on-ace"
  | "onto-stock"
  | "onto-waste"
  | "run-to-foundation"
  | "same-colour"
  | "same-pile"
  | "space-needs-king"
  | "tap-on-foundation"
  | "under-foundation"
  | "under-waste"
  | "unreadable"
  | "wrong-rank"
  | "wrong-suit";
/**
 * Each member equals its own text, so `game.status == "won"` works.
 */
export type Status = "playing" | "stuck" | "won";
export type OpenRequest = LinkRequest | DealRequest | PasteRequest | RulesRequest | ResumeRequest;
export type Request =
  | TurnRequest
  | PrebuildRequest
  | LinkRequest
  | DealRequest
  | PasteRequest
  | RulesRequest
  | ResumeRequest
  | ShareRequest
  | HintRequest
  | GuideRequest
  | ReviewRequest
  | RetryRequest
  | TutorRequest
  | WorkOnRequest
  | SolveRequest
  | ShortenRequest
  | PuzzleRequest
  | MistakeRequest
  | HintedRequest
  | DailiesRequest
  | DraftRequest
  | EditRequest
  | PartialRequest
  | AlongRequest
  | ProspectsRequest;

export interface Protocol {
  TurnReply?: TurnReply;
  Refusal?: Refusal;
  Cause?: Cause;
  View?: View;
  Brief?: Brief;
  PileView?: PileView;
  Seen?: Seen;
  Status?: Status;
  "klondike_playground.service.board.protocol.VerdictRecord"?: VerdictRecord;
  Opened?: Opened;
  About?: About;
  GameRecord?: GameRecord;
  Shared?: Shared;
  HintReply?: HintReply;
  Advice?: Advice;
  Aim?: Aim;
  StepRecord?: StepRecord;
  Sections?: Sections;
  GuideReply?: GuideReply;
  MarksReply?: MarksReply;
  KeptReview?: KeptReview;
  KeptFault?: KeptFault;
  NoteRecord?: NoteRecord;
  ReviewReply?: ReviewReply;
  HindsightRecord?: HindsightRecord;
  WayBackRecord?: WayBackRecord;
  "klondike_playground.service.coach.protocol.VerdictRecord"?: VerdictRecord1;
  RetryReply?: RetryReply;
  TutorReply?: TutorReply;
  WorkOnReply?: WorkOnReply;
  HabitRecord?: HabitRecord;
  SolveReply?: SolveReply;
  Shortened?: Shortened;
  OwnPuzzle?: OwnPuzzle;
  HintedReply?: HintedReply;
  DailiesReply?: DailiesReply;
  Checked?: Checked;
  DraftFault?: DraftFault;
  Exported?: Exported;
  DraftFile?: DraftFile;
  Edited?: Edited;
  Draft?: Draft;
  DraftColumn?: DraftColumn;
  PartialReply?: PartialReply;
  AlongReply?: AlongReply;
  Destinations?: Destinations;
  CardQuestion?: CardQuestion;
  ProspectsReply?: ProspectsReply;
  TurnRequest?: TurnRequest;
  LessonRecord?: LessonRecord;
  PrebuildRequest?: PrebuildRequest;
  LinkRequest?: LinkRequest;
  DealRequest?: DealRequest;
  PasteRequest?: PasteRequest;
  RulesRequest?: RulesRequest;
  ResumeRequest?: ResumeRequest;
  ShareRequest?: ShareRequest;
  HintRequest?: HintRequest;
  GuideRequest?: GuideRequest;
  ReviewRequest?: ReviewRequest;
  RetryRequest?: RetryRequest;
  TutorRequest?: TutorRequest;
  WorkOnRequest?: WorkOnRequest;
  SolveRequest?: SolveRequest;
  ShortenRequest?: ShortenRequest;
  PuzzleRequest?: PuzzleRequest;
  MistakeRequest?: MistakeRequest;
  HintedRequest?: HintedRequest;
  DailiesRequest?: DailiesRequest;
  DraftRequest?: DraftRequest;
  EditRequest?: EditRequest;
  DraftGame?: DraftGame;
  PartialRequest?: PartialRequest;
  AlongRequest?: AlongRequest;
  ProspectsRequest?: ProspectsRequest;
  BoardSettings?: BoardSettings;
  PageSettings?: PageSettings;
  VariantRecord?: VariantRecord;
  SiteSettings?: SiteSettings;
  RecordSettings?: RecordSettings;
  CoachSettings?: CoachSettings;
  CollectionSettings?: CollectionSettings;
  PuzzleSettings?: PuzzleSettings;
  ListedPuzzle?: ListedPuzzle;
  Sketch?: Sketch;
  ThemeRecord?: ThemeRecord;
  RulesChoice?: RulesChoice;
  PuzzleRecord?: PuzzleRecord;
  DraftPlace?: DraftPlace;
  OpenRequest?: OpenRequest;
  Request?: Request;
  ReplyTo?: ReplyTo;
}
/**
 * To `show`, a `view`. To a move or a tap, the `move` and its `view`, or a `refusal`.
 *
 *     To `reach`, the `obstacle` that puts the goal out of reach, or nothing if there may be none.
 */
export interface TurnReply {
  move?: string;
  obstacle?: string;
  refusal?: Refusal;
  view?: View;
}
/**
 * Why a move is refused. `rule` is an anchor on the rules page.
 */
export interface Refusal {
  cause: Cause;
  reason: string;
  rule: string;
}
/**
 * All that a board needs in order to draw a moment of a game.
 *
 *     `targets`: each card that can be picked up, and its legal piles.
 *     `stock`: what a tap on it would find. `fan`: how many waste cards show.
 *     `passes`: "Pass 2 of 3", or nothing. `finish`: the moves of Finish game, when it is on offer.
 *     `finishScore`: the score that those moves would end on. Both scores are standard.
 *     `vegas`, `finishVegas`: the same two by Vegas scoring, in a whole game whose rules allow it.
 *     `solved`: whether the board's task is done. `comment`: the author's words on this position.
 *     `told`: the last move, in words. `last`: the card to mark as last moved.
 *     `verdict`: in a puzzle. `brief`: at its start.
 *     `talon`: the turns of this pass and of the next, when revealed. `seen`: in a whole game.
 *     `safe`: a move to a foundation that may be played for the player.
 *     `columnTaps`: the moves that taps stand for, where preferring a column makes a difference.
 */
export interface View {
  brief?: Brief;
  columnTaps?: {
    [k: string]: string;
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  comment?: ["good" | "warn", string];
  fan: number;
  finish: string[];
  finishScore?: number;
  finishVegas?: number;
  last: string;
  passes: string;
  piles: {
    [k: string]: PileView;
  };
  safe?: string;
  score: number;
  seen?: Seen;
  solved: boolean;
  status: Status;
  stock: "empty" | "recycle" | "spent" | "turn";
  talon?: string[][][];
  targets: {
    [k: string]: string[];
  };
  told: string;
  vegas?: number;
  verdict?: VerdictRecord;
}
/**
 * A puzzle's help. `steps` is its `solution`, in words, and `ideas` go by theme.
 */
export interface Brief {
  aim: string;
  idea: string;
  ideas: {
    [k: string]: string;
  };
  solution: string[];
  steps: string;
}
/**
 * A pile's spoken `name`, how many cards are `hidden`, and its face-up `cards`, deepest first.
 *
 *     `peek` is its face-down cards, on a board that reveals them.
 */
export interface PileView {
  cards: string[];
  hidden: number;
  name: string;
  peek?: string[];
}
/**
 * The `stock` cards that the player has seen, next first.
 *
 *     `tops`: where a tap turns several cards, the seen ones that land on top. For the stock's cards
 *     that is in this pass, and for the waste's in the next, if none is played.
 */
export interface Seen {
  stock: string[];
  tops: string[];
}
/**
 * A puzzle's `Verdict`, with the first `move` of its line.
 *
 *     `choices` are the cards for which a tap must ask where they should go. `taps` says how
 *     many bring each seen card of the stock or waste to the top.
 */
export interface VerdictRecord {
  advice: string;
  choices: string[];
  move: string;
  reason: string;
  standing: "open" | "solved" | "wrong";
  taps: {
    [k: string]: number;
  };
  undo: number;
  unused: string[];
  used: number;
}
/**
 * A game that is ready to play.
 */
export interface Opened {
  about: About;
  game: GameRecord;
  view: View;
}
/**
 * What a page says of a game: "Deal 1234", "Draw 3" and "Winnable, easy" or nothing.
 *
 *     `grade` is that grade's id, or empty.
 */
export interface About {
  draw: string;
  grade: string;
  passes: string;
  rules: string;
  title: string;
  winnable: string;
}
/**
 * A game's facts. `deal` is its number, and `countsAs` its name in the statistics, if any.
 *
 *     `origin` tells apart the games without a number. An old save lacks it.
 *     `scoring` is left out when it is standard. `daily` is the date whose daily deal it is.
 */
export interface GameRecord {
  countsAs: string;
  daily?: string;
  deal: string;
  moves: string;
  origin?: "deck" | "position" | "random";
  scoring?: "none" | "vegas";
  start: string;
  undone: string;
}
/**
 * The queries that open a game at its `start` and as it is `now`, and a fence for a page.
 */
export interface Shared {
  block: string;
  now: string;
  start: string;
}
/**
 * A `move` and its `advice` come only if one is worth playing.
 */
export interface HintReply {
  advice?: Advice;
  move?: string;
  reason: string;
}
/**
 * A hint's `plan`, `why` its aim is worth having, and why a tempting move can wait.
 *
 *     `topic` is an anchor of the strategy page.
 *     An `aim` comes only where it adds to the first move.
 *     `planSteps` has the plan a card at a time, for showing a few of its arrows at once.
 */
export interface Advice {
  aim?: Aim;
  aside: string;
  plan: string[];
  planSteps: StepRecord[];
  sections: Sections;
  topic: string;
  why: string;
}
/**
 * What a plan gains, and the card or pile that it is `at`.
 */
export interface Aim {
  at: string;
  text: string;
}
/**
 * One card's move with the taps before it, or the taps that end a line.
 *
 *     `afterTaps` has the words for what is left of it after one tap, after two, and so on.
 */
export interface StepRecord {
  afterTaps?: string[];
  moves: string[];
  text: string;
}
/**
 * For each stage of a hint, an anchor of the planning chapter.
 */
export interface Sections {
  aim: string;
  move: string;
  plan: string;
}
/**
 * Nothing, or a `text`. With a `move` to point at, whether its kind `isKnown` by now.
 */
export interface GuideReply {
  isKnown?: boolean;
  move?: string;
  text?: string;
}
/**
 * A game's marks.
 */
export interface MarksReply {
  kept: KeptReview;
  notes: NoteRecord[];
}
/**
 * What to save of a review. Only those of one `coach` can be compared.
 *
 *     `costs` are by cause, and include moves that cost too little to be among the `faults`.
 */
export interface KeptReview {
  coach: number;
  costs: {
    [k: string]: number;
  };
  faults: KeptFault[];
  givenUp: number;
}
/**
 * A mistake or a slip, and the chance that it gave up, from 0 to 1.
 */
export interface KeptFault {
  cause: string;
  cost: number;
  index: number;
}
/**
 * The `remark` on move `index`, which is `move` in words. `lesson` is under `strategy/`.
 *
 *     The rest is empty for a good find. `stakes` tells the chance, in a review. It is `about` the
 *     card that suffered, which is `harmed` too if it was in sight. The tutor says `warning`, under
 *     the heading `outlook`. `steps` tell the `better` moves, and `intro` what they leave unsaid.
 */
export interface NoteRecord {
  about: string;
  better: string[];
  cause: string;
  harmed: string;
  index: number;
  intro: string;
  isException: boolean;
  lesson: string;
  mark: "good" | "mistake" | "slip";
  move: string;
  outlook: string;
  remark: string;
  stakes: string;
  steps: StepRecord[];
  warning: string;
}
/**
 * `puzzles` are the indexes of the mistakes that make one, and `tooLate` of the marks on
 *     moves made with no win left.
 *
 *     `chances` are percentages, at the start and after each move, and `basis` says what they mean.
 *     A tap's label is empty.
 */
export interface ReviewReply {
  basis: string;
  chances: number[];
  hindsight: HindsightRecord;
  kept: KeptReview;
  labels: string[];
  notes: NoteRecord[];
  puzzles: number[];
  tooLate: number[];
  verdict: VerdictRecord1;
}
/**
 * What the hidden cards add to the verdict.
 */
export interface HindsightRecord {
  finding: string;
  text: string;
  wayBack?: WayBackRecord;
}
/**
 * The last position that could be won, after `count` moves, and how the next move lost it.
 *
 *     It `needsLuck` if nothing in sight shows the way. `harmed` and `lesson` are as in a note.
 *     `steps` begin a win from there.
 */
export interface WayBackRecord {
  count: number;
  detail: string;
  harmed: string;
  headline: string;
  lesson: string;
  needsLuck: boolean;
  steps: StepRecord[];
}
/**
 * What a review opens on. `index` is that of the costly move that it names, marked or not.
 *
 *     `steps` are the hint's plan in a game that is unfinished.
 */
export interface VerdictRecord1 {
  detail: string;
  headline: string;
  index: number | null;
  kind: "bad-luck" | "mistake" | "small-things" | "unfinished" | "won";
  steps: StepRecord[];
}
/**
 * How it stands, and why. `better` is a way on from after the try's first `keep` moves.
 *
 *     With `takeBack`, the try cannot be mended unless it goes back there. One that is mended
 *     `isLost` if the solver sees at a glance that no win is left.
 */
export interface RetryReply {
  better: string[];
  isLost: boolean;
  keep: number;
  standing: "mended" | "open" | "wrong";
  steps: StepRecord[];
  takeBack: boolean;
  text: string;
}
/**
 * The note that a review would give it as a mistake, or praise for the find that it ends.
 */
export interface TutorReply {
  caution?: NoteRecord;
  credit?: NoteRecord;
}
/**
 * The costliest `habit` with its evidence in `text`, or why there is none; today's `coach`.
 */
export interface WorkOnReply {
  coach: number;
  habit?: HabitRecord;
  text: string;
}
/**
 * A cause of mistakes. `lesson` is under `strategy/`, and `theme` is for puzzles, or empty.
 */
export interface HabitRecord {
  advice: string;
  cause: string;
  label: string;
  lesson: string;
  theme: string;
}
/**
 * Whether the game can be won, and by which `line`.
 */
export interface SolveReply {
  line: string[];
  verdict: "loss" | "unknown" | "win";
}
/**
 * The shortest win so far. `isShortest` once it is proved that none is shorter.
 */
export interface Shortened {
  isShortest: boolean;
  line: string[];
}
/**
 * A puzzle from the player's own game, with what they `played` there. `par` is 0 for none.
 */
export interface OwnPuzzle {
  game: string;
  goal: string;
  par: number;
  played: string;
  task: string;
  themes: string[];
}
/**
 * Whether it does.
 */
export interface HintedReply {
  won: boolean;
}
/**
 * By the id of each variant that has daily deals, a deal number for each date.
 */
export interface DailiesReply {
  deals: {
    [k: string]: string[];
  };
}
/**
 * A face-up card that is still to be named is no fault.
 */
export interface Checked {
  faults: DraftFault[];
}
/**
 * What is wrong with a card or, if `at` is past its end, with a pile.
 */
export interface DraftFault {
  at: number;
  pile: string;
  reason: string;
}
/**
 * The `query` of a link, a fence and each file. `filled` has its unknown cards shuffled.
 */
export interface Exported {
  block: string;
  files: DraftFile[];
  filled: string;
  query: string;
}
/**
 * A position in one format: a file's `name` and `text`, or the `reason` that there is none.
 *
 *     Beside a text, the `reason` says what the format leaves out, if anything.
 */
export interface DraftFile {
  name: string;
  reason: string;
  text: string;
  title: string;
}
/**
 * What a link opens. It has `moves` only if they are to be played along.
 *
 *     If `seen` has hidden cards, `hidden` says so, and `whole` is the draft with them.
 */
export interface Edited {
  draft: Draft;
  hidden?: string;
  moves: string;
  whole?: Draft;
}
/**
 * A position as the editor holds it: it may have faults, and any card may be `??`.
 *
 *     `rest`: the pile that grows and shrinks so that there are 52 cards, or `out` if none does.
 */
export interface Draft {
  columns: DraftColumn[];
  draw: number;
  foundations: number[];
  passNumber: number;
  passes: number | null;
  rest: "out" | "stock" | "waste";
  stock: string[];
  waste: string[];
}
/**
 * A column's face-down and face-up cards, each deepest first.
 */
export interface DraftColumn {
  hidden: string[];
  run: string[];
}
/**
 * The text of the `position` that it gives, if only the editor can hold that.
 */
export interface PartialReply {
  position: string;
}
/**
 * The `moves` that hold, and in `dropped` a sentence on any that do not.
 *
 *     `start` is the draft's text, and `now` the position after the moves. The view has `??` for
 *     the cards that `questions` ask for. A tap on a card with several places is not played: the reply
 *     has a `choice` between them.
 */
export interface AlongReply {
  choice?: Destinations;
  dropped: string;
  moves: string;
  now: Draft;
  questions: CardQuestion[];
  refusal?: Refusal;
  rules: string;
  start: string;
  view: View;
}
/**
 * A question, and the label and the move of each answer.
 */
export interface Destinations {
  moves: [string, string][];
  text: string;
}
/**
 * A card that has turned, by its place in the draft. It lies `on` a pile; `depth` 1 is top.
 */
export interface CardQuestion {
  at: number;
  depth: number;
  on: string;
  pile: string;
  text: string;
}
/**
 * A `win` or a `loss` holds however the cards lie. A `line` stops as an unknown card turns.
 *
 *     `told` is the answer in words. It is left out if every card is known.
 */
export interface ProspectsReply {
  line: string[];
  told?: string;
  verdict: "loss" | "unknown" | "win";
}
/**
 * After `moves`, an `action`: `show`, `reach`, a move, or `tap 9H`.
 */
export interface TurnRequest {
  action: string;
  do: "turn";
  lesson: LessonRecord;
  moves: string;
}
/**
 * A `Lesson`, with its defaults left out.
 */
export interface LessonRecord {
  comments?: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: ["good" | "warn", string];
  };
  goal?: string;
  piles?: string[];
  reveal?: boolean;
  start: string;
}
/**
 * Replies to the likely moves after `moves`, in the format of `service/prebuilt/format.py`.
 */
export interface PrebuildRequest {
  do: "prebuild";
  moves: string;
  start: string;
  undone: string;
}
/**
 * A link's decoded parameters, and the `length` of its whole query.
 *
 *     One that names no cards is dealt a game of the player's `grade`.
 */
export interface LinkRequest {
  do: "link";
  grade?: string;
  length: number;
  pairs: string[][];
  played?: string[];
  reveal?: boolean;
}
/**
 * A new game, other than those `played`. `pick` says what `value` is.
 *
 *     `winnable`: a grade, or `any` for all but `expert`. `today`: the player's date, as `2026-01-31`.
 *     `number`: what the player typed. `random`: nothing. `passes` and `scoring` are as in a link.
 */
export interface DealRequest {
  do: "deal";
  draw: string;
  grade?: string;
  passes?: string;
  pick: "number" | "random" | "today" | "winnable";
  played?: string[];
  reveal?: boolean;
  scoring?: string;
  value: string;
}
/**
 * A deal or position in some `format`, which is recognised if it is empty.
 */
export interface PasteRequest {
  do: "paste";
  draw: string;
  format: string;
  grade?: string;
  passes: string;
  played?: string[];
  reveal?: boolean;
  text: string;
}
/**
 * A game's start, under other rules.
 */
export interface RulesRequest {
  do: "rules";
  draw: string;
  game: GameRecord;
  grade?: string;
  passes: string;
  played?: string[];
  reveal?: boolean;
}
/**
 * A saved game, once every move and undone move has been checked.
 */
export interface ResumeRequest {
  do: "resume";
  game: GameRecord;
  grade?: string;
  played?: string[];
  reveal?: boolean;
}
/**
 * The ways to send a game to someone.
 */
export interface ShareRequest {
  do: "share";
  game: GameRecord;
  reveal?: boolean;
}
/**
 * What to play after `moves`. If `along`, `start` is all that the player knows of a game.
 */
export interface HintRequest {
  along?: boolean;
  do: "hint";
  moves: string;
  start: string;
}
/**
 * What to tell a beginner after `moves` of their first game.
 */
export interface GuideRequest {
  do: "guide";
  moves: string;
  start: string;
}
/**
 * The review of a game. `annotate` asks only for what a saved game keeps of it.
 */
export interface ReviewRequest {
  do: "annotate" | "review";
  moves: string;
  start: string;
}
/**
 * A second try: the moves `tried` in place of move `index` of the game's `moves`.
 *
 *     A player who `wasShown` the way is not praised for finding it.
 */
export interface RetryRequest {
  do: "retry";
  index: number;
  moves: string;
  start: string;
  tried: string;
  wasShown?: boolean;
}
/**
 * For the tutor's word on the last of `moves`.
 */
export interface TutorRequest {
  do: "tutor";
  moves: string;
  start: string;
}
/**
 * What to work on, by the reviews of a player's games, oldest first.
 */
export interface WorkOnRequest {
  do: "work-on";
  reviews: KeptReview[];
}
/**
 * Whether the game can be won after `moves`.
 */
export interface SolveRequest {
  do: "solve";
  moves: string;
  start: string;
}
/**
 * For a shorter win than `line`, which wins the game after `moves`.
 */
export interface ShortenRequest {
  do: "shorten";
  line: string[];
  moves: string;
  start: string;
}
/**
 * A turn in the puzzle that starts where `game`, a link's query, ends.
 */
export interface PuzzleRequest {
  action: string;
  do: "puzzle";
  game: string;
  goal: string;
  moves: string;
}
/**
 * For a puzzle from move `index` of a saved game, which its review has marked.
 */
export interface MistakeRequest {
  do: "mistake";
  game: GameRecord;
  index: number;
}
/**
 * Whether following every hint wins a game from its start.
 */
export interface HintedRequest {
  do: "hinted";
  game: GameRecord;
}
/**
 * The daily deals of some dates, each as `2026-01-31`.
 */
export interface DailiesRequest {
  dates: string[];
  do: "dailies";
}
/**
 * What is wrong with a draft, or the ways to write down one that is sound.
 */
export interface DraftRequest {
  do: "check" | "export";
  draft: Draft;
}
/**
 * A link to the editor. With `seen`, only the cards that have shown in those piles are kept,
 *     and those that the player has named in their `own` work, if the link's game came from that.
 */
export interface EditRequest {
  do: "edit";
  length: number;
  own?: DraftGame;
  pairs: string[][];
  seen?: string[];
}
/**
 * A draft, and the moves played along from it.
 */
export interface DraftGame {
  draft: Draft;
  moves: string;
}
/**
 * Text as in a `PasteRequest`, which may have unknown cards or be part of a pack.
 */
export interface PartialRequest {
  do: "partial";
  draw: string;
  format: string;
  passes: string;
  text: string;
}
/**
 * A game that is played along: after `moves`, an `action` as in a `TurnRequest`.
 */
export interface AlongRequest {
  action: string;
  do: "along";
  draft: Draft;
  moves: string;
}
/**
 * Whether a game that is played along can be won after `moves`.
 */
export interface ProspectsRequest {
  do: "prospects";
  moves: string;
  start: string;
}
/**
 * An inline board's `data-settings`. `replies` is the address of its prebuilt replies.
 *
 *     `watch` says whether to ask, after each move, if the goal is still in reach.
 */
export interface BoardSettings {
  hint?: string;
  lesson: LessonRecord;
  lines?: [string[], string][][];
  links: {
    [k: string]: string;
  };
  par?: number;
  replies: string;
  solution?: [string[], string][];
  success?: string;
  watch?: boolean;
}
/**
 * The `data-settings` of a board that holds a whole game, with the game that it opens on.
 */
export interface PageSettings {
  about: About;
  game: GameRecord;
  links: {
    [k: string]: string;
  };
  replies: string;
  variants: VariantRecord[];
  view: View;
}
/**
 * One of `klondike.variants.VARIANTS`.
 */
export interface VariantRecord {
  draw: number;
  hasDaily: boolean;
  id: string;
  isMode: boolean;
  name: string;
  passes: number | null;
  scorings: string[];
}
/**
 * The `data-settings` of a board that opens on no game.
 */
export interface SiteSettings {
  links: {
    [k: string]: string;
  };
  variants: VariantRecord[];
}
/**
 * The `data-settings` of what shows the player's records before the engine has started.
 *
 *     `week` has the daily deals' grades from Monday on, which hold from each variant's `gradedFrom`.
 */
export interface RecordSettings {
  coach: CoachSettings;
  gradedFrom: {
    [k: string]: string;
  };
  links: {
    [k: string]: string;
  };
  variants: VariantRecord[];
  week: string[];
}
/**
 * Today's coach, and each habit that it can find.
 */
export interface CoachSettings {
  habits: HabitRecord[];
  version: number;
}
/**
 * The puzzle of the day's `data-settings`. `initials` start the ids, and `tasks` go by goal.
 */
export interface CollectionSettings {
  folder: string;
  initials: string;
  tasks: {
    [k: string]: string;
  };
}
/**
 * The Puzzles page's `data-settings`.
 *
 *     `pieces`: each one's lowest and highest rating, and a digit for each of `themes`: 1 if it has
 *     that in Draw 1, plus 2 if in Draw 3.
 *     `starters`: with the address of their replies.
 */
export interface PuzzleSettings {
  folder: string;
  initials: string;
  links: {
    [k: string]: string;
  };
  pieces: [number, number, string][];
  starters: [ListedPuzzle, string][];
  tasks: {
    [k: string]: string;
  };
  themes: ThemeRecord[];
}
/**
 * A puzzle of the collection.
 */
export interface ListedPuzzle {
  game: string;
  goal: string;
  id: string;
  par: number;
  rating: number;
  sketch: Sketch;
  themes: string[];
}
/**
 * What is in sight as a puzzle starts, so that it can be studied while the engine loads.
 *
 *     Cards are run together. `cards` go by pile: stock, waste, foundations, columns. `hidden` is for
 *     the stock and then the columns. `rules`: the draw, this pass, and the passes or 0.
 */
export interface Sketch {
  cards: string[];
  hidden: number[];
  /**
   * @minItems 3
   * @maxItems 3
   */
  rules: [number, number, number];
  stock: "empty" | "recycle" | "spent" | "turn";
  toCome: string;
  tops: string;
}
/**
 * A `Theme`. Its `lesson` is an address under the strategy page's.
 */
export interface ThemeRecord {
  id: string;
  label: string;
  lesson: string;
  summary: string;
}
/**
 * Rules as a link gives them. `passes` is empty for the mode's own.
 */
export interface RulesChoice {
  draw: string;
  passes: string;
}
/**
 * A puzzle. `game` is a link's query.
 */
export interface PuzzleRecord {
  game: string;
  goal: string;
  id: string;
  par: number;
  themes: string[];
}
/**
 * A pile, and how far along it: from its deepest card, or from the stock's next.
 */
export interface DraftPlace {
  at: number;
  pile: string;
}
export interface ReplyTo {
  turn: TurnReply;
  prebuild: string;
  link: Opened;
  deal: Opened;
  paste: Opened;
  rules: Opened;
  resume: Opened;
  share: Shared;
  hint: HintReply;
  guide: GuideReply;
  annotate: MarksReply;
  review: ReviewReply;
  retry: RetryReply;
  tutor: TutorReply;
  "work-on": WorkOnReply;
  solve: SolveReply;
  shorten: Shortened;
  puzzle: TurnReply;
  mistake: OwnPuzzle;
  hinted: HintedReply;
  dailies: DailiesReply;
  check: Checked;
  export: Exported;
  edit: Edited;
  partial: PartialReply;
  along: AlongReply;
  prospects: ProspectsReply;
}
