/** What the server tells the script, in `data-script`. */
interface Page {
  chords: boolean;
  detects: boolean;
  /** The verb of the third tool, if the game has one. */
  specialTool?: string;
  oneClickChords: boolean;
  questionMarks: boolean;
  longPressMs: number;
  vibrates: boolean;
  tapFlags: boolean;
  /** The action of each key. Absent for an onlooker. */
  keys?: Record<string, string>;
  /** The spoken name of each mark. */
  marks: Record<string, string>;
  /** No poll is sent for so long after a move was answered. */
  quietMs: number;
  /** -1 where the clock counts down: it then runs from below up to a limit of 0. */
  sign: number;
  comma: string;
  /** From a cell to its neighbours, as `[right, down]`: in odd rows, and in even ones. */
  steps: number[][][];
  /** The markup of a blank board's parts, with places such as `{name}` to fill. */
  blankBoard: { head: string; label: string; row: string; cell: string };
  /** Stands for the settings that the page was drawn with. */
  settingsStamp: string;
  notices: Record<string, string>;
  limitMs?: number;
  /** By the seconds left. */
  warnings: Record<number, string>;
}

type Shape = [width: number, height: number, mines: number, fit: string];

type Cell = HTMLButtonElement;

/** A new game's form, and the shape of its board. */
interface Restart {
  fields: Record<string, string>;
  shape: Shape;
}

/** Something that the player did. It has one of `command`, `restart` and `score`. */
interface Input {
  command?: string;
  /** The id of the cell that it aims at, and the mark that it gives that. */
  cell?: string;
  mark?: string;
  isTyped?: boolean;
  /** The version that the page showed, if it was made between two boards. */
  seen?: string;
  /** In a shared game: the version that the player had seen when they made it. */
  saw?: string;
  restart?: Restart;
  /** A form for the hall of fame. */
  score?: Record<string, string>;
}

/** Inputs that the server plays as one turn. Once it is sent, it never changes. */
interface Batch {
  sender: string;
  count: number;
  inputs: Input[];
  isSent?: boolean;
}

interface Post {
  batches: Batch[];
  /** In `performance.now()`. */
  sentAt: number;
}

/** What a reply is the first to answer. */
interface Answered {
  inputs: Input[];
  /** How many of its post's batches an earlier reply has answered. */
  heard: number;
}

/** All that the queue needs of the page. */
interface QueuePage<Reply> {
  /** Gives the way to abort the post. Its outcome is reported later, not within this call. */
  send(post: Post): () => void;
  show(reply: Reply, answered: Answered): void;
  /** Shows a notice about the link, or with "" none. */
  notify(notice: string): void;
}

interface Reply {
  status: number;
  headers: Headers;
  html: string;
  redirect: string | null;
  /** When its request left, in `performance.now()`. */
  sentAt: number;
}

/** Parts of the page, from the server. */
interface Update extends Reply {
  /** The version that the page showed when it was asked for. */
  basedOn: string;
  heard?: number;
  /** It came by the stream, and was not asked for. */
  isPushed?: true;
}

/** A mouse button or a finger that is down. */
interface Press {
  cell: Cell;
  isChord?: boolean;
  /** It has had its move, or turned out to be none. */
  isUsedUp?: boolean;
  /** The move that a long press makes once the finger lifts. */
  input?: Input;
}

/** The parts of htmx 4 that the scripts use. */
interface HtmxContext {
  sourceElement: HTMLElement;
  sourceEvent: Partial<MouseEvent>;
  text: string;
  request: { timeout: number; signal: AbortSignal; abort(): void };
  response: { status: number; headers: Headers };
}

interface HtmxSwap {
  text: string;
  sourceElement: Element;
  target: Element;
  swap: string;
  selectOOB?: string;
  /** htmx sets this, if the text has one. */
  title?: string;
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;

interface GlobalEventHandlersEventMap {
  "htmx:config:request": HtmxEvent;
  "htmx:after:request": HtmxEvent;
  "htmx:before:swap": CustomEvent<{ tasks: { target: Element }[] }>;
  /** Before an input is queued. A listener may still change it. */
  "game:input": CustomEvent<Input>;
  "game:updated": CustomEvent<Update & { sounds: string[] }>;
}

declare const htmx: {
  ajax(
    method: string,
    path: string,
    options: { source: Element; values: Record<string, string> },
  ): Promise<void>;
  /** Morphs are done by the time that it returns. */
  swap(swap: HtmxSwap): void;
  process(element: Element): void;
};
