from rulespal.cli import main

raise SystemExit(main())
