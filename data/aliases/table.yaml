# Questions
help: [помощь, помогите]
role: [роль]
roles: [роли]
setup: [состав, расклад]
rules: [правила]
players: [игроки]
votes: [голоса]
time: [время]
why: [почему]
guess: [угадать, догадка]
last: [итоги, последняя]

# Hosts
next: [дальше]
timer: [таймер]
opener: [первый]
pause: [пауза]
resume: [продолжить]
stop: [стоп]
sub: [замена]

# Words that follow a command
day: [день]
