find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

quadrille_test(store_test quadrille_store SQLiteCpp SQLite::SQLite3)
