from gspc.cli.main import main

main()
