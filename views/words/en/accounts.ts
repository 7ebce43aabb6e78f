import {
  GUESS_MINUTES,
  MAX_BROWSERS,
  PAIRING_MINUTES,
} from "../../../engine/accounts/browsers.ts";

export const enAccounts = {
  title: "Your browsers",
  about:
    "Be the same player on your phone or another computer, with no e-mail or password.",
  more: "Enter a code, or manage your browsers",
  headings: { pairing: "Add another browser", recovery: "Recovery code" },
  make: { pairing: "Show a pairing code", recovery: "Make a recovery code" },
  use: {
    pairing:
      `Scan the picture with the other device, or type the code there, under Settings. It is good once, for ${PAIRING_MINUTES} minutes from when it was made.`,
    recovery:
      "Write this down now: we cannot show it later. Typed under Settings in any browser, it brings back your records. Any earlier recovery code has stopped working.",
  },
  qr: "QR code of the pairing link",
  secret: "Whoever has this code can become you here, so keep it to yourself.",
  finished: "Done",
  recoveryAbout:
    "A code to write down. It brings back your records if your cookies are cleared.",
  recoveryHeld: "You have a recovery code. Making a new one ends it.",
  replace: "Replace the recovery code",
  suggestion: "Keep this record safe: get a recovery code",
  joinTitle: "Join with a code",
  joinAbout:
    "This browser becomes the player who made the code. Use only a code of your own.",
  code: "Pairing or recovery code",
  hasRecords:
    "This browser has records of its own. They will be merged with that player’s, for good, and each table keeps the better row. If both have a name or a recovery code, that player’s is the one that is kept.",
  confirm: "Yes, merge them",
  join: "Join",
  nameIs: { before: "Your name is now “", after: "”." },
  refused: {
    empty: "Type the code.",
    code: "That code is wrong, used or too old.",
    codeButLinked:
      "That code is wrong, used or too old. If you have just used it, it worked: this browser is linked to another.",
    own: "That code is this player’s own. Use it in the other browser.",
    confirm: "This browser has records of its own. Tick the box to merge them.",
    guesses:
      `Too many wrong codes have come from your network. Try again in ${GUESS_MINUTES} minutes.`,
  },
  linked: "Linked browsers",
  linkedNote:
    `A browser that is signed out starts afresh as a new player. If it has seen your recovery code, replace that. Past ${MAX_BROWSERS} browsers, the first is signed out.`,
  browser: "Browser",
  since: "Linked",
  thisOne: "this one",
  signOut: "Sign out",
  signOutRisks: {
    thisBrowser: {
      question: "Sign this browser out?",
      warning:
        "You have no recovery code. This browser will lose your records, and only a pairing code from another linked browser can bring them back.",
    },
    lastOther: {
      question: "Sign your last other browser out?",
      warning:
        "You have no recovery code. Only this browser will have your records, and they are lost if its cookies are cleared.",
    },
  },
  staySignedIn: "Do not sign out",
  signOutAnyway: "Sign out anyway",
  lastBrowser:
    "This is your only browser, so it cannot be signed out. Settings can erase your data.",
  news: {
    joined: "This browser has joined. Your records and games are here.",
    merging:
      "This browser has joined. Some of your records are not merged yet, and will follow on a later visit.",
    signedOut: "That browser is signed out.",
    left: "This browser is signed out, and is a new player.",
    pairingGone: "That pairing code has been used or replaced, or is too old.",
    recoveryGone:
      "That recovery code cannot be shown again. If you have not written down your latest, replace it.",
  },
};
