# Questions
help: [помощь, помогите]
role: [роль]
roles: [роли]
rules: [правила]
players: [игроки]
votes: [голоса]
time: [время]
why: [почему]
last: [итоги, последняя]

# Hosts
next: [дальше]
timer: [таймер]
opener: [первый]
pause: [пауза]
resume: [продолжить]
stop: [стоп]
sub: [замена]
