refusal:
  unknown: I don't know that command. !help lists what you can type.
  misspelt: "I don't know that command. Did you mean !{nearest}?"
  secret: "That belongs in private, so I ignored it. Use /msg {bot}."
  openly: Say that in the channel, where all can see it.
  not_operator: That is for channel operators.
  not_counted: That didn't count as a move.
  no_such_player: "There is no player “{text}”."
  ambiguous: "“{text}” could be: {options}. Be more exact."
  no_role: "There is no role “{text}”. !roles lists them."
