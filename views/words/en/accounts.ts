import {
  MAX_BROWSERS,
  PAIRING_MINUTES,
  WRONG_CODE_MINUTES,
} from "../../../engine/accounts/browsers.ts";

export const enAccounts = {
  title: "Your browsers",
  about:
    "Take your records with you to your phone or another computer. You don’t need an email address or a password.",
  more: "Manage your browsers",
  headings: { pairing: "Add another browser", recovery: "Recovery code" },
  make: { pairing: "Show a pairing code", recovery: "Make a recovery code" },
  use: {
    pairing:
      `Scan the picture with the other device, or type the code there, under Settings. It works once, within ${PAIRING_MINUTES} minutes of being made.`,
    recovery:
      "Write this down now, because we can’t show it later. Enter it under Settings in any browser to get your records back. Any earlier recovery code has stopped working.",
  },
  qr: "QR code of the pairing link",
  secret: "Anyone with this code can play as you, so keep it to yourself.",
  finished: "Done",
  recoveryAbout:
    "A code to write down. It brings back your records if your cookies are cleared.",
  recoveryHeld:
    "You have a recovery code. If you make a new one, the old one stops working.",
  replace: "Replace the recovery code",
  suggestion: "Keep this record safe: get a recovery code",
  joinTitle: "Enter a code",
  joinAbout:
    "Enter your recovery code, or a pairing code from your other browser, to get your records here. Only use a code that you made yourself.",
  code: "Pairing or recovery code",
  hasRecords:
    "This browser has records of its own. We’ll merge them with the records that belong to this code, and keep the better result in each table. You can’t undo this. If both have a name or a recovery code, we keep the one from the code’s records.",
  confirm: "Yes, merge them",
  join: "Join",
  nameIs: { before: "Your name is now “", after: "”." },
  refused: {
    empty: "Type the code.",
    code: "That code is wrong, used or too old.",
    codeButLinked:
      "That code is wrong, used or too old. If you have just used it, it worked: this browser is linked to another.",
    own: "That code is already yours here. Use it in your other browser.",
    confirm: "This browser has records of its own. Tick the box to merge them.",
    guesses:
      `Too many wrong codes have come from your network. Try again in ${WRONG_CODE_MINUTES} minutes.`,
  },
  linked: "Linked browsers",
  linkedNote:
    `A browser that is signed out starts afresh as a new player. If your recovery code was ever shown there, make a new one. If you link more than ${MAX_BROWSERS} browsers, the oldest is signed out.`,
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
  staySignedIn: "Stay signed in",
  signOutAnyway: "Sign out anyway",
  lastBrowser:
    "This is your only browser, so it cannot be signed out. You can erase your data in Settings.",
  news: {
    joined: "This browser has joined. Your records and games are here.",
    merging:
      "This browser has joined. Some of your records are not merged yet, and will follow on a later visit.",
    signedOut: "That browser is signed out.",
    left: "You’re signed out. This browser now starts afresh as a new player.",
    pairingGone: "That pairing code has been used or replaced, or is too old.",
    recoveryGone:
      "That recovery code cannot be shown again. If you have not written down your latest, replace it.",
  },
};
