### What is said when Discord refuses part of a message, or does not answer.

fallback-pictures = { $why ->
     [permission] This is in text, because I lack the Attach Files permission here.
     [filter] Discord's media filter refused my picture, so this is in text for now. A moderator can check the server's Safety Setup.
     [own_filter] Discord's media filter refused my picture, so this is in text for now. You can check Content & Social in your Discord settings.
     [limited] Discord has limited uploads in this server, so this is in text for now. The server's owner can ask Discord why.
    *[other] Discord refused my picture, so this is in text for now.
    }
fallback-file = Discord refused the file. Try again later, or in another channel.
fallback-names = Discord refused a name, so names are left out for now. `/profile` changes yours, and a moderator can check AutoMod.
# Stands in for a name that Discord refused.
fallback-name = Player { $number }
fallback-text = Discord refused the text of this message. A moderator can check AutoMod.
fallback-form = If no form opened, press the button again.
fallback-no-answer = Discord didn't answer me, so I couldn't finish that. Please try again in a moment.
fallback-not-allowed = Discord didn't let me do that here. A moderator can check my permissions.
fallback-replaced = This message is out of date. Look for a newer one.
