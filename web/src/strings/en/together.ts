export const en = {
  "share.invite.title": "Invite a friend",
  "share.watch.title": "Let others watch",
  "share.kind": "Link",
  "share.invite": "To play",
  "share.watch": "To watch",
  "share.invite.link": "Send this to your friend",
  "share.watch.link": "Anyone with this link can watch",

  "join.title": "You are invited to a game",
  "join.text": "No account is needed. You can leave, and come back by the same link.",
  "join.action": "Join the game",
  "join.from": "{player} invites you to a game",
  "join.color": "You play {color}.",
  "join.taken": "Someone has already joined this game",
  "join.taken.text": "If you play in it, open the link in the browser that you used before.",
  "join.over": "This game is over",
  "join.watch": "Watch it",

  "link.copy": "Copy",
  "link.copied": "Link copied.",
  "link.copyYourself": "The link is selected: copy it from there.",
  "link.code": "The link as a QR code",
  "link.localOnly":
    "Only this computer can reach Tengen now. To let other devices in, start it with {command}",

  "nickname.label": "Your nickname",
  "nickname.help": "Friends see it in the games that you play with them from now on.",
  "nickname.save": "Save",
  "nickname.saved": "Nickname saved.",

  "devices.title": "Nickname and devices",
  "devices.lead": "There are no accounts: your games and progress belong to this browser.",
  "devices.others": "Let others in",
  "devices.others.text": "Whoever opens this address can play and learn here, with games of their own.",
  "devices.others.link": "Tengen’s address",
  "devices.private": "Carry on elsewhere",
  "devices.private.text":
    "Open your private link on another device to have your games and progress there too.",
  "devices.private.show": "Show my private link",
  "devices.private.link": "Your private link",
  "devices.private.warning": "Keep it to yourself: whoever has it can play as you, and delete your games.",
  "devices.withdraw": "Withdraw the link",
  "devices.withdraw.title": "Withdraw your private link?",
  "devices.withdraw.text":
    "The link stops working, and other devices that came in by it are shut out. Your games stay here, and you can give your own devices a new link.",
  "devices.withdraw.action": "Withdraw",
  "devices.withdrawn": "The old link no longer works.",
  "error.link_withdrawn": "The private link by which you came in has been withdrawn.",

  "carry.title": "Use your games on this device?",
  "carry.text": "This browser will have the games and progress of the device that the link came from.",
  "carry.same": "This browser has those games already, so nothing will change.",
  "carry.merge":
    "The games already here come along. Go on only if the link is your own: whoever made it will share them all.",
  "carry.leave":
    "The games now in this browser have a link of their own, so they stay behind and leave your list. You can go back to them from the home page.",
  "carry.drop":
    "The games now in this browser stay behind, and you will need their link to open them again. The home page will still lead back to this browser’s earlier games.",
  "carry.action": "Yes, it is my link",
  "carry.done": "Your games and progress are now on this device too.",
  "carry.badLink":
    "This private link does not work: it was withdrawn, or not copied whole. Get a new one on the device that has your games.",

  "back.text": "A link has left other games behind in this browser.",
  "back.action": "Go back to them",
  "back.title": "Go back to the other games?",
  "back.warning": "The games that you see now are kept, but you may need their link to open them here again.",
  "back.confirm": "Go back",

  "notice.link_withdrawn.title": "Your link has been withdrawn",
  "notice.link_withdrawn.text":
    "This browser came in by a link that was withdrawn on another device, so it no longer has those games. They are not lost: get a new private link there, under Devices, or open the link that Tengen prints when it starts.",
  "notice.bad_link.title": "That link no longer works",
  "notice.bad_link.text":
    "It was withdrawn, or not copied whole. Start Tengen again, and it prints the link that opens your games.",

  "rematch.asks": "{player} asks for a rematch.",
  "rematch.waiting": "You have asked {player} for a rematch.",
  "rematch.accept": "Play again",
  "rematch.decline": "Not now",
  "rematch.declined": "{player} does not want a rematch now.",
  "rematch.go": "Next game",
} as const;
