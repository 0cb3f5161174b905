/** The HTTP bodies, as server/nonoroom/protocol/ defines and documents them. */

/**
 * @typedef {"mistakes" | "free"} Mode
 * @typedef {"easy" | "medium" | "hard"} Tier
 * @typedef {"shared" | "attempt"} RoomKind
 * @typedef {{ date: string, tier: Tier }} DailyName
 * @typedef {{ id: string, width: number, height: number, colours: number, tier: Tier }} PuzzleOutline
 * @typedef {[length: number, colour: number][]} Clue
 * @typedef {{ rows: Clue[], columns: Clue[], palette: string[] }} PuzzleClues
 * @typedef {{ title: string, credit: string, grid: number[][], palette: string[] }} Picture
 *
 * @typedef {PuzzleOutline & { picture: Picture | null, needs_forfeit: boolean }} LibraryEntry
 * @typedef {{ puzzles: LibraryEntry[], total: number }} LibraryPage
 *
 * @typedef {{ room_id: string, ranked: boolean, score: number | null }} MyAttempt
 * @typedef {PuzzleOutline & { attempt: MyAttempt | null, can_rank: boolean,
 *   picture: Picture | null }} DailyPuzzle
 * @typedef {{ date: string, theme: string, next_in_ms: number, puzzles: DailyPuzzle[] }} Day
 * @typedef {{ name: string, tag: string }} PlayerName
 * @typedef {PlayerName & { rank: number, score: number, time: number, mistakes: number,
 *   hints: number, mode: Mode | null, mine: boolean, solved: number, others: PlayerName[],
 *   id: string | null }} LeaderboardEntry
 * @typedef {{ at_least: number, count: number }} Band
 * @typedef {{ entries: LeaderboardEntry[], total: number, mine: LeaderboardEntry | null,
 *   spread: Band[], waiting: PlayerName[], replays: boolean }} Leaderboard
 *
 * @typedef {{ room_id: string, kind: RoomKind, joined: boolean, locked: boolean, creator: string,
 *   players: number, mode: Mode, race: boolean, puzzle: PuzzleOutline, daily: DailyName | null,
 *   needs_forfeit: boolean }} RoomPreview
 * @typedef {{ url: string, code: string, qr: string[], reach: "computer" | "network" }} Invite
 * @typedef {{ room_id: string, kind: RoomKind, mode: Mode, race: boolean, puzzle: PuzzleOutline,
 *   daily: DailyName | null, finished: boolean, picture?: Picture | null, percent: number,
 *   players: number, others: string[], active_at: number }} GameSummary
 *
 * @typedef {{ name: string, tag: string, admin: boolean,
 *   settings: Record<string, boolean | number | string> }} Profile
 * @typedef {{ player: Profile | null, needs_invite: boolean }} Me
 * @typedef {{ code: string, url: string, reach: Invite["reach"], qr: string[],
 *   expires_in: number }} LinkCode
 */

export {};
