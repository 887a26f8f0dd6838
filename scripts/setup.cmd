@echo off
rem Makes .venv match requirements.txt.
setlocal
cd /d "%~dp0.."
fc /b requirements.txt .venv\requirements.txt >nul 2>&1 && exit /b 0
set "check=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1 || set "python=python"
%python% -c "%check%" >nul 2>&1 || (echo Python 3.11 or newer is needed: winget install Python.Python.3.13 & exit /b 1)
%python% -m venv .venv || exit /b 1
.venv\Scripts\python -m pip install --quiet -r requirements.txt || exit /b 1
copy /y requirements.txt .venv\requirements.txt >nul
