// Coming in from another device: by an invitation, or by the link that carries a player's games.
import "./together.css";

export { CarryPage } from "./CarryPage";
export { DevicesPage } from "./DevicesPage";
export { JoinPage } from "./JoinPage";
export { LinkNotice, WayBack } from "./Notices";
