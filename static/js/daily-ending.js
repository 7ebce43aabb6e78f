// The end panel of a daily game.

import "./share.js";
