/** What the server tells the script, in `data-script`. */
interface Page {
  chords: boolean;
  detects: boolean;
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
  /** Stands for the settings that the page was drawn with. */
  settingsStamp: string;
  notices: Record<string, string>;
  limitMs?: number;
  /** By the seconds left. */
  warnings: Record<number, string>;
}

type Shape = [width: number, height: number, mines: number, fit: string];

type Cell = HTMLButtonElement;

/** Something that the player did: a command, or asking for a new game. */
interface Input {
  command?: string;
  /** The id of the cell that it aims at, and the mark that it gives that. */
  cell?: string;
  mark?: string;
  /** It may be refused as a whole, and so travels alone. */
  typed?: boolean;
  /** The version that the page showed, if it was made between two boards. */
  seen?: string;
  /** A new game's form, and its board. */
  fields?: object;
  shape?: Shape;
  /** A form for the hall of fame. */
  score?: object;
  /** On the first input of a post that has gone out: its key and length. */
  key?: string;
  size?: number;
}

/** A mouse button or a finger that is down. */
interface Press {
  cell: Cell;
  isChord?: boolean;
  /** It has had its move, or turned out to be none. */
  isSpent?: boolean;
  /** The move that a long press makes once the finger lifts. */
  input?: Input;
}

/** The part of htmx 4 that the scripts use, and what they add to a request. */
interface HtmxContext {
  sourceElement: HTMLElement;
  sourceEvent: Partial<MouseEvent>;
  target: Element;
  swap: string;
  selectOOB: string;
  text: string;
  title?: string;
  request: {
    action: string;
    body: URLSearchParams;
    timeout: number;
    signal: AbortSignal;
    abort(): void;
  };
  /** Absent, for all that, if no reply came. */
  response: { status: number; headers: Headers };
  /** Which of the queue's turns it belongs to, and when it left. */
  turn?: number;
  sentAt: number;
  /** Its reply is the one that counts. */
  answered?: boolean;
  /** The focus and the cells' names, as they were before the swap. */
  focused: Element | null;
  before: unknown[];
}

type HtmxEvent = CustomEvent<{ ctx: HtmxContext }>;

interface GlobalEventHandlersEventMap {
  "htmx:config:request": HtmxEvent;
  "htmx:after:request": HtmxEvent;
  "htmx:finally:request": HtmxEvent;
  "htmx:before:swap": HtmxEvent;
  "htmx:after:swap": HtmxEvent;
}

declare const htmx: {
  ajax(
    method: string,
    path: string,
    options: Partial<HtmxContext> & {
      source?: Element;
      values?: Record<string, string | number>;
    },
  ): Promise<void>;
  process(element: Element): void;
};
