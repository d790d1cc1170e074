## The engine on this device

device-starting = Starting…
device-move-waits = Your move will be made in a moment.
device-downloading = Getting the games ready: { $percent }%
device-interrupted = Stopped at { $percent }%. Waiting for the network…
device-restarted = The game’s engine stopped and has been started again. Nothing was lost.
device-other-tab = This game is also open in another tab. The two stay in step.
device-update-waits = A new version is ready. It will start once you leave this game.
device-updated = Regalia has been updated. Your games are as you left them.
device-full-about = This device is out of space, so no new move can be made. Nothing is lost: free some space, and play on.
device-cannot-store-about = This browser does not let Regalia store anything, so no move can be made. Allow this site to store data, or leave private browsing.

## The device's page

device-title = This device
device-ready = Everything is on this device, and works in flight mode.
device-not-ready = Regalia is still downloading. It will then work in flight mode.
device-needs-https = From this address Regalia needs a network. Flight mode works only with an https address.
device-install = Add to the home screen
device-install-how = To put it on your home screen, choose “Add to Home Screen” or “Install” in the browser’s menu. On an iPhone the installed app starts empty, so export your games first.
device-apart = With no network you can play bots and study on this device. Those games are kept apart from the server’s, and you can send them there later.
device-play-here = Play on this device
device-back-to-server = Back to the server
device-data = Your games and studies
device-data-kept = They are stored only on this device, and the browser has agreed to keep them.
device-data-at-risk = They are stored only on this device, and the browser may clear them if it runs short of space or you stay away for long. Add Regalia to your home screen, or export them now and then.
device-export = Export everything
device-import = Import a file
device-imported = Imported. New games: { $games }. New studies: { $studies }.
device-delete = Delete the game
device-delete-about = The game goes from this device, with its review and its exercises. If it was rated, your rating is worked out again without it. This cannot be undone.
device-left-out = Damaged games that were left out: { $damaged }.

## Sending games to a server

device-send = Send games to a server
device-send-about = Your finished games are added to your games there, unrated. They stay here too.
device-server-address = The server’s address
device-send-prepare = Next
device-send-none = You have no finished games yet.
device-send-link = Send games { $first }–{ $last } of { $total }
device-send-older = Older games
bring-title = Games from your device
bring-about =
    { $count ->
        [one] One finished game
       *[other] { $count } finished games
    } will be added to your games here, unrated.
bring-sign-in = If you already play on this server, sign in first and then open this link again.
bring-add = Add to my games
bring-done = Your games have been added.

## Errors

error-needs-server = This needs a server. Regalia’s README says how to run one.
error-device-full = This device is out of space.
error-device-cannot-store = This browser does not let Regalia store anything.
error-device-stopped = The game’s engine stopped and is starting again. Try again.
error-device-cannot-start = This browser cannot run the games. Update it, or close other apps and reload.
error-server-error-device = Something went wrong. Your games are safe.
error-not-an-export = This is not a file that Regalia exported, or it is damaged. Nothing was changed.
error-newer-export = A newer Regalia wrote this file. Go online so that this one updates, and try again.
error-export-too-large = The file is larger than { $limit } MB.
error-bad-server-address = That is not an address. Type one like games.example.org.
error-bad-games-link = This link is incomplete. Make it again on your device.
