export const COMPUTER_PATH = "/matches/computer";
