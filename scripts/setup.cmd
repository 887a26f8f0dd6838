@echo off
rem Makes .venv match the pinned versions. With --run, it installs only what running needs.
setlocal
cd /d "%~dp0.."
set "pins=requirements-dev.txt"
if "%~1"=="--run" set "pins=requirements.txt"
set "same=import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], shallow=False))"
if exist .venv\%pins% .venv\Scripts\python -c "%same%" %pins% .venv\%pins% && exit /b 0
set "check=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1 || set "python=python"
%python% -c "%check%" >nul 2>&1 || (echo Python 3.11 or newer is needed: winget install Python.Python.3.13 & exit /b 1)
%python% -m venv .venv || exit /b 1
.venv\Scripts\python -m pip install --quiet -r %pins% || exit /b 1
if exist .venv\requirements-dev.txt del .venv\requirements-dev.txt
copy /y requirements.txt .venv\requirements.txt >nul
copy /y %pins% .venv\%pins% >nul
