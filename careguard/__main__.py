from careguard.cli.main import main

raise SystemExit(main())
