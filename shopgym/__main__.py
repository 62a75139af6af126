from shopgym.cli import main

main()
