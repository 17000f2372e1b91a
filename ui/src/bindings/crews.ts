// Generated from the Rust types by `cargo xtask bindings`.
import type { ChangeCrew, CrewOnDay, CrewTicket, CrewWall, InCrew, InviteToCrew, ItemCard, PlayerCard, Stars } from ".";

/**
 * A crew as one of its members sees it.
 */
export type Crew = { id: string, name: string, 
/**
 * The leader, and then the others as they joined. One whom the caller has blocked has no name or face.
 */
members: Array<PlayerCard>, 
/**
 * Whether the caller leads it.
 */
isLeader: boolean, 
/**
 * Whether every member may add to the shelf, and not only the leader.
 */
isShelfOpen: boolean, 
/**
 * Whether the caller may.
 */
mayShelve: boolean, 
/**
 * How many more members it has room for.
 */
freeSeats: number, };

/**
 * What is left out stays as it is.
 */
export type CrewChange = { name?: string, isShelfOpen?: boolean, };

/**
 * What one member won of one day's job.
 */
export type CrewDay = { 
/**
 * From 0 for Monday.
 */
weekday: number, stages: number, stars: number, millis: number, isAssisted: boolean, };

/**
 * An invitation, without its code.
 */
export type CrewInvitation = { id: string, seats: number, seatsLeft: number, expiresAt: number, };

/**
 * One member's line in a table.
 */
export type CrewRow = { player: PlayerCard, 
/**
 * From 1, and shared by equals. One who has won no stage has none.
 */
place: number | null, 
/**
 * Of the days with no assisted stage.
 */
stars: number, 
/**
 * Of the other days. They only part those with equal `stars`.
 */
assistedStars: number, millis: number, 
/**
 * The days on which they won a stage, in order.
 */
days: Array<CrewDay>, };

/**
 * How a crew did at the daily job. Each table has every member, the best first.
 */
export type CrewTables = { day: Array<CrewRow>, 
/**
 * From the Monday to the Sunday around that day.
 */
week: Array<CrewRow>, };

/**
 * An item on a crew's shelf.
 */
export type ShelfEntry = { item: ItemCard, 
/**
 * Whether the caller may take it off.
 */
mayRemove: boolean, 
/**
 * The members who have won it, the best first. Only a level has this.
 */
wins: Array<ShelfWin> | null, };

/**
 * One member's win of a level on the shelf.
 */
export type ShelfWin = { 
/**
 * The member's id.
 */
player: string, stars: Stars, isAssisted: boolean, };

export type crewsCommands = {
  "crews.change": { arguments: ChangeCrew; reply: null };
  "crews.disband": { arguments: string; reply: null };
  "crews.found": { arguments: string; reply: Crew };
  "crews.handOver": { arguments: InCrew; reply: null };
  "crews.invitations": { arguments: string; reply: Array<CrewInvitation> };
  "crews.invite": { arguments: InviteToCrew; reply: CrewTicket };
  "crews.join": { arguments: string; reply: Crew };
  "crews.leave": { arguments: string; reply: null };
  "crews.list": { arguments: null; reply: Array<Crew> };
  "crews.remove": { arguments: InCrew; reply: null };
  "crews.shelve": { arguments: InCrew; reply: null };
  "crews.unshelve": { arguments: InCrew; reply: null };
  "crews.wall": { arguments: CrewOnDay; reply: CrewWall };
  "crews.withdraw": { arguments: InCrew; reply: null };
};
